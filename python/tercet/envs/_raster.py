"""Paints the picture of a board, sprite by sprite, into an array."""

import io
import math
from functools import lru_cache

import cairosvg
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFont

from .. import _native

Box = tuple[float, float, float, float]


def _rgb(color: int) -> tuple[int, ...]:
    return tuple(color.to_bytes(3))


def _corners(box: Box) -> tuple[int, int, int, int]:
    x, y, width, height = box
    return round(x), round(y), round(x + width), round(y + height)


@lru_cache(maxsize=1024)
def _sprite(name: str, width: int, height: int, turn: float, tint: int) -> Image.Image:
    svg = _native.sprite_file(name).encode()
    png = cairosvg.svg2png(svg, output_width=width, output_height=height)
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    image = ImageChops.multiply(image, Image.new("RGBA", image.size, _rgb(tint)))
    return image.rotate(-math.degrees(turn), Image.Resampling.BICUBIC)


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.ImageFont | ImageFont.FreeTypeFont:
    return ImageFont.load_default(size)


def _paste(canvas: Image.Image, sprite: Image.Image, box: Box, clip: Box | None) -> None:
    x, y = (round(box[axis] + (box[axis + 2] - sprite.width) / 2) for axis in (0, 1))
    if clip:
        left, top, right, bottom = _corners(clip)
        sprite = sprite.crop((left - x, top - y, right - x, bottom - y))
        x, y = left, top
    canvas.paste(sprite, (x, y), sprite)


def rasterize(position: _native.Position) -> NDArray[np.uint8]:
    backdrop, *drawings = position.drawings()
    assert backdrop[0] == "rect"
    canvas = Image.new("RGB", _corners(backdrop[1])[2:], _rgb(backdrop[3]))
    pen = ImageDraw.Draw(canvas)
    for drawing in drawings:
        if drawing[0] == "sprite":
            _, name, box, turn, tint, clip = drawing
            width, height = map(math.ceil, box[2:])
            _paste(canvas, _sprite(name, width, height, turn, tint), box, clip)
        elif drawing[0] == "rect":
            _, box, radius, color = drawing
            left, top, right, bottom = _corners(box)
            pen.rounded_rectangle((left, top, right - 1, bottom - 1), radius, _rgb(color))
        else:
            _, text, (x, y, size, _), color = drawing
            pen.text((x + size / 2, y + size / 2), text, _rgb(color), _font(math.ceil(size)), "mm")
    return np.array(canvas)
