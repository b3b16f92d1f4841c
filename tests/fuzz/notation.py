"""Any text is refused with a position, or rolls within its bound. Run by `make fuzz`."""

import sys

import atheris

with atheris.instrument_imports(include=["domain.core.dice"]):
    from domain.core.dice.notation import MAX_LENGTH, NotationError, parse


def attempt(data):
    text = data.decode(errors="ignore")[:MAX_LENGTH]
    try:
        formula = parse(text)
    except NotationError as error:
        position = error.position
    else:
        total, tray = formula.roll(lambda die: die.sides)
        assert abs(total) <= formula.term.bound()
        assert len(tray.faces) <= 1000
        return
    assert 1 <= position <= len(text) + 1


def mutate(data, size, seed):
    """The parser's regular expressions hide its branches, so keep near its alphabet."""
    alphabet = b"0123456789dddFkhl%!+-*() #"
    changed = atheris.Mutate(data, size)
    return (
        changed
        if seed % 10 == 0
        else bytes(b if b in alphabet else alphabet[b % len(alphabet)] for b in changed)
    )


if __name__ == "__main__":
    atheris.Setup(sys.argv, attempt, custom_mutator=mutate)
    atheris.Fuzz()
