"""The files whose bytes the window reads for itself, each through a cache of blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bytegloss.core.blocks import BlockCache
from bytegloss.core.errors import Error, describe
from bytegloss.core.places import is_url
from bytegloss.core.source import FileSource, MemorySource, Recipe

if TYPE_CHECKING:
    from bytegloss.gui.far_blocks import FarSource
    from bytegloss.gui.session import Session


class Sources:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.nothing = BlockCache(MemorySource(b""), session.notify)
        self._caches: dict[object, BlockCache] = {}
        self._far: dict[str, FarSource] = {}
        self._member = self.nothing

    @property
    def is_fetching(self) -> bool:
        return any(source.is_waiting for source in self._far.values())

    def cache_for(self, recipe: Recipe) -> BlockCache:
        """The bytes of the document or of a side file, with the size brought up to date."""
        key = recipe.path, recipe.pieces
        if key not in self._caches:
            try:
                self._caches[key] = self._open(recipe)
            except (OSError, Error) as error:
                self._session.notify(describe(error))
                return BlockCache(MemorySource(b""), self._session.notify)
        cache = self._caches[key]
        if isinstance(cache.source, FileSource):
            cache.source.size, cache.source.partial = max(cache.source.size, recipe.size), recipe.partial
        return cache

    def _open(self, recipe: Recipe) -> BlockCache:
        if not is_url(recipe.path) or recipe.is_folder:
            return BlockCache(recipe.build(), self._session.notify)
        from bytegloss.gui.far_blocks import FarSource, far_blocks

        return far_blocks(self._far.setdefault(recipe.path, FarSource(self._session, recipe.path)), recipe)

    def member(self, recipe: Recipe | None) -> BlockCache:
        """A member is closed when the next is shown, since a folder has too many to keep open."""
        self._member.source.close()
        self._member = self.nothing
        try:
            if recipe is not None:
                self._member = (
                    self._open(recipe) if is_url(recipe.path) else BlockCache(recipe.build(), self._session.said.emit)
                )
        except (OSError, Error) as error:
            self._session.said.emit(describe(error))
        return self._member

    def ask_again(self) -> None:
        """The worker is another."""
        for source in self._far.values():
            source.ask_again()

    def close(self) -> None:
        self.member(None)
        for cache in self._caches.values():
            cache.source.close()
        self._caches, self._far = {}, {}
