import type { ReactNode } from "react";
import { Icon } from "./Icon";

const TONES = {
  info: { box: "bg-accent-wash", mark: "text-accent", icon: "info" },
  caution: { box: "bg-caution-wash", mark: "text-ink", icon: "info" },
  wait: { box: "bg-caution-wash", mark: "text-ink", icon: "clock" },
  alarm: { box: "bg-alarm-wash", mark: "text-alarm", icon: "alert" },
} as const;

interface Props {
  tone: keyof typeof TONES;
  title: string;
  /** That of the failure which it tells of. */
  code?: string;
  children?: ReactNode;
  actions?: ReactNode;
}

export function Notice({ tone, title, code, children, actions }: Props) {
  const { box, mark, icon } = TONES[tone];
  return (
    <div
      role={tone === "info" ? "note" : "alert"}
      data-failure={code}
      className={`animate-arrive rounded-2xl px-3 py-2 text-sm md:px-4 md:py-3 short:px-3 short:py-2 ${box}`}
    >
      <p className="flex gap-2 font-bold">
        <Icon name={icon} className={`mt-[calc(0.625rem-10px)] size-5 ${mark}`} />
        {title}
      </p>
      {children && <p className="mt-0.5 wrap-anywhere tall:pl-7">{children}</p>}
      {actions && (
        <div className="mt-1.5 flex flex-wrap gap-1.5 max-md:*:px-2.5 tall:pl-7 short:*:px-2.5">
          {actions}
        </div>
      )}
    </div>
  );
}
