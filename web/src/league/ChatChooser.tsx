import { useRef, useState } from "react";
import { Button } from "../ui/Button";
import { Field, WORD_FIELD } from "../ui/Field";
import { Section } from "../ui/Section";

export function ChatChooser({ onChoose }: { onChoose: (chat: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  return (
    <Section title="Your chat" className="md:max-w-xl">
      <p className="text-sm text-soft">
        In WhatsApp, choose “Export chat”, without media. Telegram’s, Slack’s and Discord’s exports
        must be JSON.
      </p>
      <Button look="solid" className="mt-3 mb-4" onClick={() => input.current?.click()}>
        Choose an export
      </Button>
      <input
        ref={input}
        type="file"
        aria-label="Chat export"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
      <Field label="Or paste messages" hint="Each starts with a name and a colon.">
        {(control) => (
          // A browser's spelling check may send text away, and its form memory stores it.
          <textarea
            {...control}
            {...WORD_FIELD}
            rows={4}
            placeholder="Player A: Wordle 1,022 4/6"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
      <Button
        className="mt-2"
        disabled={!text.trim()}
        onClick={() => onChoose(new File([text], "the pasted text"))}
      >
        Read them
      </Button>
    </Section>
  );
}
