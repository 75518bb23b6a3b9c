from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from nimmt_platform.storage.base import Base


class Counter(Base):
    __tablename__ = "counters"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[int] = mapped_column(BigInteger)
