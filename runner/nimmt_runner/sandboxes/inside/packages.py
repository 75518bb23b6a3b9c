"""The packages that a bot may import: where they are, and how to import them and no others."""

import importlib.util
import platform
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from importlib.metadata import Distribution, DistributionFinder

BASE_PACKAGES = ("numpy", "nimmt", "nimmt_bots")
# Offered wherever they are installed. Some systems have no wheel for them.
DEFAULT_PACKAGES = ("onnxruntime", "scipy")
# For the host of WebAssembly bots, and not for a bot to import.
WASMTIME = "wasmtime"


class MissingPackage(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


@dataclass
class Library:
    """The offered packages, and their import finder: no site-packages is on a bot's path."""

    origins: dict[str, str | None] = field(default_factory=dict)
    """By top-level module, its file; a namespace package has none."""
    folders: dict[str, list[str]] = field(default_factory=dict)
    """By top-level package, where its modules are."""
    support_paths: list[str] = field(default_factory=list)
    """The bundled shared libraries and the metadata that lie beside the packages."""
    extras: list[str] = field(default_factory=list)
    """The top-level modules that a bot may import beyond the base packages."""
    preloadable: list[str] = field(default_factory=list)
    """Those of the packages that were offered by name, and not merely required by one."""
    versions: dict[str, str] = field(default_factory=dict)
    """Of Python, numpy, wasmtime and the packages offered by name."""
    pyseccomp: str | None = None
    """Where that module is. It is for the sandbox's own use."""

    @classmethod
    def find(cls, packages: Sequence[str]) -> Self:
        """Locate the base and default packages, these, and all that they require. Imports none."""
        library = cls(versions={"python": platform.python_version()})
        for name in BASE_PACKAGES:
            if not library.add_module(name):
                raise MissingPackage(name)
        chosen = [distribution for name in packages for distribution in distributions_of(name)]
        named = chosen + [each for name in DEFAULT_PACKAGES for each in _installed(name)]
        wasmtime = _installed(WASMTIME)
        found = {
            each.name: library._add_distribution(each)
            for each in _with_requirements(named + wasmtime)
        }

        def modules_of(distributions: list["Distribution"]) -> list[str]:
            modules = {module for each in distributions for module in found[each.name]}
            return sorted(modules - {*BASE_PACKAGES})

        # What a default package requires is not reserved, as a bot may have a file of that name.
        library.extras = modules_of(_with_requirements(chosen) + named)
        library.preloadable = modules_of(named)
        for each in _installed("numpy") + named + wasmtime:
            library.versions[each.name] = each.version
        if spec := importlib.util.find_spec("pyseccomp"):
            library.pyseccomp = spec.origin
        return library

    def add_module(self, name: str) -> bool:
        spec = importlib.util.find_spec(name) if name.isidentifier() else None
        if spec is None:
            return False
        self.origins[name] = spec.origin
        if spec.submodule_search_locations is not None:
            self.folders[name] = list(spec.submodule_search_locations)
            self.support_paths += [f"{folder}.libs" for folder in self.folders[name]]
        return True

    def _add_distribution(self, distribution: "Distribution") -> list[str]:
        """Add its modules and support files, and return the modules' names."""
        # Every container does this as it starts, and `files` is slow for a large package.
        listed = (distribution.read_text("RECORD") or "").splitlines() or distribution.files or ()
        entries = {str(line).partition("/")[0].partition(",")[0] for line in listed}
        # Debian's packages and editable installs list no files of their own.
        entries.update((distribution.read_text("top_level.txt") or "").split())
        modules = []
        for entry in sorted(entries - {"..", "__pycache__"}):
            if entry.endswith((".libs", ".dist-info")):
                self.support_paths.append(str(distribution.locate_file(entry)))
            elif not entry.endswith(".pth") and self.add_module(name := entry.partition(".")[0]):
                modules.append(name)
        return modules

    def paths(self) -> list[str]:
        """All that a bot must be able to read in order to use these packages."""
        modules = [file for name, file in self.origins.items() if file and name not in self.folders]
        return [*modules, *chain(*self.folders.values()), *self.support_paths]

    def install(self) -> None:
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.origins:
            return None
        if origin := self.origins[name]:
            return importlib.util.spec_from_file_location(name, origin)
        namespace = ModuleSpec(name, None)
        namespace.submodule_search_locations = self.folders[name]
        return namespace

    def find_distributions(self, context: "DistributionFinder.Context") -> Iterator["Distribution"]:
        """Yield the packages' metadata, as some look up their own version when imported."""
        from importlib.metadata import PathDistribution

        for path in map(Path, self.support_paths):
            wanted = not context.name or _folded(context.name) == _folded(path.name.split("-")[0])
            if wanted and path.suffix == ".dist-info":
                yield PathDistribution(path)


def _with_requirements(distributions: list["Distribution"]) -> list["Distribution"]:
    found: dict[str, Distribution] = {}
    waiting = list(distributions)
    while waiting:
        distribution = waiting.pop()
        if distribution.name not in found:
            found[distribution.name] = distribution
            # A requirement that is not installed is one for another system.
            for requirement in distribution.requires or ():
                if not re.search(r"\bextra\s*==", requirement):
                    waiting += _installed(re.split(r"[^\w.-]", requirement)[0])
    return list(found.values())


def distributions_of(name: str) -> list["Distribution"]:
    """Find an installed package by either of its names: scikit-learn, or sklearn."""
    from importlib.metadata import packages_distributions

    found = _installed(name) or [
        each for owner in packages_distributions().get(name, ()) for each in _installed(owner)
    ]
    if not found:
        raise MissingPackage(name)
    return found


def _installed(name: str) -> list["Distribution"]:
    from importlib.metadata import distributions

    return list(distributions(name=name))[:1] if name else []


def _folded(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()
