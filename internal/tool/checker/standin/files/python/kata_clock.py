"""Makes date.today, datetime.today and datetime.now tell the time in KATA_NOW."""
import datetime as module
import os

NOW = module.datetime.fromisoformat(os.environ["KATA_NOW"])


class LikeItsBase(type):
    """A value that the real class has made is still an instance."""

    def __instancecheck__(cls, value):
        is_ours = cls in (date, datetime)
        return isinstance(value, cls.__base__) if is_ours else super().__instancecheck__(value)


class date(module.date, metaclass=LikeItsBase):
    @classmethod
    def today(cls):
        return cls(NOW.year, NOW.month, NOW.day)


class datetime(module.datetime, metaclass=LikeItsBase):
    @classmethod
    def now(cls, tz=None):
        now = cls.combine(NOW.date(), NOW.time())
        return now if tz is None else now.astimezone(tz)

    @classmethod
    def today(cls):
        return cls.now()


for standing in (date, datetime):
    setattr(module, standing.__name__, standing)
    standing.__name__ = "datetime." + standing.__name__  # as repr shows it
