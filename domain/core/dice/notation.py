"""Read dice notation, or point at the character that cannot be read.

sum     = product (("+" | "-") product)*
product = signed ("*" signed)*
signed  = ("+" | "-")* (dice | number | "(" sum ")")
dice    = number? "d" (number | "%" | "F") "!"? (("kh" | "kl" | "dh" | "dl") number)?
"""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from domain.core.dice.formula import Dice, Formula, Number, Product, Selection, Sum, Term
from domain.core.dice.rolls import FUDGE, MAX_DICE, DieType
from domain.core.model import MAX_INTEGER

MAX_LENGTH = 500
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_BRACKETS = 20


class NotationError(ValueError):
    def __init__(self, text: str, place: int, cause: str) -> None:
        self.position = place + 1
        found = repr(text[place]) if place < len(text) else "the end"
        super().__init__(f"at character {self.position} ({found}), {cause}")


@lru_cache(maxsize=1024)
def parse(expression: str) -> Formula:
    return _Parser(expression).formula()


def _readable(expression: str) -> str:
    parse(expression)
    return expression


Expression = Annotated[
    str, StringConstraints(min_length=1, max_length=MAX_LENGTH), AfterValidator(_readable)
]


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.place = 0
        self.dice = 0

    def formula(self) -> Formula:
        term = self.sum(depth=0)
        end = self.place
        if end < len(self.text) and not self.take("#"):
            raise self.error("expected +, -, * or a # comment")
        if term.bound() > MAX_INTEGER:
            raise self.error("the total could be too large to record exactly", 0)
        comment = " ".join(self.text[self.place :].split())
        return Formula(" ".join(self.text[:end].split()), comment or None, term, self.dice)

    def sum(self, depth: int) -> Term:
        terms = [self.product(depth)]
        while self.text.startswith(("+", "-", "\N{MINUS SIGN}"), self.place):
            terms.append(self.product(depth))  # which reads the operator as its sign
        return Sum(tuple(terms)) if len(terms) > 1 else terms[0]

    def product(self, depth: int) -> Term:
        factors = [self.signed(depth)]
        while self.take(r"\*"):
            factors.append(self.signed(depth))
        return Product(tuple(factors)) if len(factors) > 1 else factors[0]

    def signed(self, depth: int) -> Term:
        signs = self.take("[-+\N{MINUS SIGN}\\s]*").replace("\N{MINUS SIGN}", "-")
        term = self.bracketed(depth + 1) if self.take(r"\(") else self.dice_or_number()
        self.take(r"\s*")
        return Product((Number(-1), term)) if signs.count("-") % 2 else term

    def bracketed(self, depth: int) -> Term:
        if depth > MAX_BRACKETS:
            raise self.error(f"brackets nest at most {MAX_BRACKETS} deep", self.place - 1)
        term = self.sum(depth)
        if not self.take(r"\)"):
            raise self.error("expected a closing bracket")
        return term

    def dice_or_number(self) -> Term:
        start = self.place
        number = self.number()
        if not self.take("[dD]"):
            if number is None:
                raise self.error("expected a number, dice such as 2d6, or a bracket")
            return Number(number)
        count = 1 if number is None else number
        self.dice += count
        if count == 0 or self.dice > MAX_DICE:
            raise self.error(f"a roll has from 1 to {MAX_DICE:,} dice", start)
        die = self.die()
        explodes = bool(self.take("!"))
        if explodes and (die == FUDGE or die.sides == 1):
            raise self.error("this die cannot explode", self.place - 1)
        return Dice(count, die, explodes, self.selection(count))

    def die(self) -> DieType:
        start = self.place
        if self.take("[fF]"):
            return FUDGE
        sides = 100 if self.take("%") else self.number()
        if not sides or sides > MAX_SIDES:
            raise self.error(f"expected the die's sides: 1 to {MAX_SIDES:,}, % or F", start)
        return DieType(sides)

    def selection(self, dice: int) -> Selection | None:
        word = self.take("[kKdD][hHlL]").lower()
        if not word:
            return None
        start = self.place
        count = self.number()
        if not count or count > dice:
            raise self.error(f"expected how many dice to keep or drop, from 1 to {dice}", start)
        return Selection(keep=word[0] == "k", highest=word[1] == "h", count=count)

    def number(self) -> int | None:
        start = self.place
        digits = self.take("[0-9]+")
        if digits and int(digits) > MAX_NUMBER:
            raise self.error(f"a number is at most {MAX_NUMBER:,}", start)
        return int(digits) if digits else None

    def take(self, pattern: str) -> str:
        match = re.compile(pattern).match(self.text, self.place)
        if match is None:
            return ""
        self.place = match.end()
        return match.group()

    def error(self, cause: str, place: int | None = None) -> NotationError:
        return NotationError(self.text, self.place if place is None else place, cause)
