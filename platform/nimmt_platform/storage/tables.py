"""Every table, for the code that handles the schema as a whole."""

from sqlalchemy import MetaData

from nimmt_platform.features import feature_modules
from nimmt_platform.storage.base import Base


def all_tables() -> MetaData:
    feature_modules("models")
    return Base.metadata
