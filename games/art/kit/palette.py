"""The one palette. A colour is a letter, so that a picture can be typed as a grid and a ramp as a word."""

CLEAR = "."
SHADOW = "_"
"""Translucent ink, for what a thing casts on the ground."""

_OPAQUE = {
    "0": 0x0F0B1E,  # ink
    "1": 0x1F1B38,  # night
    "2": 0x343457,  # dusk
    "3": 0x4F5878,  # slate
    "4": 0x7585A0,  # steel
    "5": 0xA9B9C9,  # silver
    "6": 0xD9E5EC,  # mist
    "7": 0xFFFDF4,  # white
    "R": 0x5E1732,  # wine
    "r": 0xA82B3C,  # crimson
    "e": 0xE8503F,  # red
    "o": 0xF78D3F,  # orange
    "y": 0xFFCF57,  # gold
    "Y": 0xFFF3A8,  # cream
    "B": 0x3B2230,  # umber
    "b": 0x6B3E35,  # bark
    "n": 0x9C6642,  # clay
    "t": 0xC4915A,  # tan
    "d": 0xDBB072,  # dune
    "s": 0xEFCF96,  # sand
    "F": 0x14333B,  # pine
    "f": 0x215E48,  # fern
    "g": 0x3B8449,  # grass
    "h": 0x549E4A,  # meadow
    "G": 0x7FBF52,  # leaf
    "l": 0xC4E66E,  # lime
    "N": 0x1B2C6B,  # navy
    "u": 0x2556A8,  # sea
    "U": 0x3B8FDB,  # azure
    "c": 0x68C9F0,  # sky
    "C": 0xB5F1F5,  # ice
    "V": 0x3A1C5C,  # plum
    "v": 0x6B2F8F,  # violet
    "m": 0xB447A8,  # magenta
    "p": 0xF57FB0,  # pink
    "P": 0xFFC4B8,  # peach
    "T": 0x1D7D82,  # teal
    "a": 0x3CC9A7,  # mint
}

RGBA = {letter: value.to_bytes(3, "big") + b"\xff" for letter, value in _OPAQUE.items()}
RGBA[CLEAR] = bytes(4)
RGBA[SHADOW] = RGBA["0"][:3] + b"\x55"

# Ramps run from dark to light, and shift hue as they go.
IRON = "12345"
STEEL = "23456"
CHROME = "34567"
RED = "RreoY"
GOLD = "bnoyY"
BLUE = "NuUcC"
GREEN = "FfgGl"
TEAL = "FTTaC"
PURPLE = "VvmpP"
WOOD = "Bbntd"
FIRE = "RreoyY7"
PLASMA = "VvuUcC7"
