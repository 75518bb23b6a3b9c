from support.arena import arena, database_url  # noqa: F401
