import pytest

from bytegloss.core.words import parse_offset


@pytest.mark.parametrize(
    ("text", "offset"), [("5,910", 5910), (" 0x17_16", 5910), ("1,000,000", 10**6), ("1,5", None), ("0,500", None)]
)
def test_only_a_comma_between_thousands_is_left_out_of_an_offset(text, offset):
    assert parse_offset(text) == offset
