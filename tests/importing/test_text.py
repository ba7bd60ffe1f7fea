import os
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarse.calls.errors import BadFileError, BadOptionError, TooLargeError
from tarse.importing.text import decode_text, read_text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, line_end):
    text = "señor\n\ncœurs\nárbol\nperro\ncañón\nmundo\n"
    assert decode_text(text.replace("\n", line_end).encode(encoding), "list").content == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (bytes(range(256)), "binary"),
        (b"\0" * 100, "binary"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"{\\rtf1 cigar}", "document"),
    ],
    ids=range(6),
)
def test_what_is_not_text_is_refused(data, message):
    with pytest.raises(BadFileError, match=message):
        decode_text(data, "list")


@pytest.mark.parametrize(
    ("text", "encoding", "noted"),
    [
        ("señor\nárbol\nperro\ncañón\nmundo", "cp1252", True),
        ("слово\nкнига\nрадио\nвечер\nгород", "cp1251", True),
        ("слово\nкнига\nрадио\nвечер\nгород", "utf-8", False),
        ("aamuyö\nafääri\nääneen\nääretön\nöljytä", "utf-8", False),
        ("AAMUYÖ\nAFÄÄRI\nÄÄNEEN\nÄÄRETÖN\nÖLJYTÄ", "utf-8", False),
        ("OTTO\nANNA", "utf-8", False),  # as a font begins
        ("señor\nárbol", "cp1252", True),
        ("cigar", "utf-16", False),
    ],
)
def test_a_note_names_a_code_page(text, encoding, noted):
    found = decode_text(text.encode(encoding), "list")
    assert found.content == text
    assert [encoding in note for note in found.notes] == [True] * noted


@given(st.lists(st.text("abcñéäöабвгαβγאבあい", min_size=2, max_size=6), min_size=1, max_size=5))
def test_utf_8_is_never_taken_for_anything_else(words):
    text = "\n".join(words)
    for form in (text, text.upper(), unicodedata.normalize("NFD", text)):
        assert decode_text(form.encode(), "list")[1:3] == (form, ())


def test_the_end_of_a_dos_file_is_left_out():
    assert decode_text(b"cigar\r\nrebut\r\n\x1a", "list")[1:3] == ("cigar\nrebut\n", ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_share_text_is_never_taken_for_a_code_page(encoding):
    for rows in range(1, 7):
        text = f"Wordle 1,022 {rows}/6\n\n" + "⬛️🟨⬛️⬛️🟩\n" * rows
        assert decode_text(text.encode(encoding), "share").content == text


def test_a_given_encoding_is_used_or_refused():
    data = "żółty\nłódka".encode("cp1250")
    assert decode_text(data, "list", "windows-1250")[1:3] == ("żółty\nłódka", ())
    with pytest.raises(BadFileError, match="not in utf-8"):
        decode_text(data, "list", "utf-8")
    for name in ("klingon", "rot13"):
        with pytest.raises(BadOptionError, match=name):
            decode_text(data, "list", name)


def test_a_path_that_is_no_file_is_named(tmp_path):
    with pytest.raises(BadFileError, match=r"absent\.txt: no such file"):
        read_text(tmp_path / "absent.txt")
    with pytest.raises(BadFileError, match="is a directory"):
        read_text(tmp_path)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**36)
    with pytest.raises(TooLargeError, match="20 MB"):
        read_text(tmp_path / "huge")


def test_a_pipe_is_read_up_to_the_limit():
    def through_pipe(limit):
        reader, writer = os.pipe()
        os.write(writer, b"cigar\n")
        os.close(writer)
        try:
            return read_text(f"/dev/fd/{reader}", limit=limit).content
        finally:
            os.close(reader)

    assert through_pipe(6) == "cigar\n"
    with pytest.raises(TooLargeError):
        through_pipe(5)
