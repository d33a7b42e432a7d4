"""Arena in the workshop: imported maps, and components to print."""

from fireteam.games.arena.studio.studio import ArenaStudio
from fireteam.kernel.studio import Studio

STUDIO: Studio = ArenaStudio()
