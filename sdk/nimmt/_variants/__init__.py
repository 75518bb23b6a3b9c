"""The variants: each module here defines one, as `VARIANT`."""

from importlib import import_module
from pkgutil import iter_modules

from nimmt._variant import Variant

_FOUND: list[Variant] = [
    import_module(f"{__name__}.{module.name}").VARIANT for module in iter_modules(__path__)
]
BY_NAME = {variant.name: variant for variant in sorted(_FOUND, key=lambda variant: variant.order)}
