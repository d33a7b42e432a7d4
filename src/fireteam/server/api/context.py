"""The server's long-lived objects, which every route reaches through its request."""

from starlette.requests import HTTPConnection

from fireteam.server.api.catalog_cache import CatalogCache
from fireteam.server.api.jobs import Jobs
from fireteam.server.campaigns.registry import CampaignRegistry
from fireteam.server.errors import RequestError
from fireteam.server.security.owner import Owner
from fireteam.server.security.rate_limit import RateLimit
from fireteam.server.settings import ServerSettings
from fireteam.server.storage.database import Database
from fireteam.server.storage.store import Store
from fireteam.server.tables.background_searches import BackgroundSearches
from fireteam.server.tables.bot_scheduler import BotScheduler
from fireteam.server.tables.registry import TableRegistry
from fireteam.server.tasks import coach
from fireteam.server.workers import WorkerPools


class Context:
    def __init__(self, settings: ServerSettings, owner: Owner) -> None:
        self.settings = settings
        self.owner = owner
        self.rate_limit = RateLimit(settings.limits)
        self.store = Store(Database(settings.data))
        self.workers = WorkerPools(settings.limits, self.rate_limit)
        self.bots = BotScheduler(settings)
        self.reviews = BackgroundSearches(coach.review)
        self.jobs = Jobs()
        self.catalog = CatalogCache(settings.data, self.workers)
        self.tables = TableRegistry(settings, self.store, self.workers, self.bots)
        self.campaigns = CampaignRegistry(settings, self.store, self.workers, self.tables)


def context_of(request: HTTPConnection) -> Context:
    context: Context = request.scope["state"]["context"]
    return context


def address_of(request: HTTPConnection) -> str:
    client = request.scope.get("client")
    return str(client[0]) if client else ""


def is_owner(request: HTTPConnection) -> bool:
    return context_of(request).owner.is_sender_of(request)


def require_owner(request: HTTPConnection) -> None:
    if not is_owner(request):
        raise RequestError(
            403,
            "Only this server's owner may do that. Open the owner's link, which the server prints"
            " when it starts; a script sends the key in owner.key as the header X-Owner-Key.",
        )
