"""Makes date.today, datetime.today and datetime.now tell the time in KATA_NOW."""
import datetime as module
import os

from kata_receipt import note

NOW = module.datetime.fromisoformat(os.environ["KATA_NOW"])


REAL = {"date": module.date, "datetime": module.datetime}


class LikeTheReal(type):
    """A value that the real class has made is still an instance."""

    def __instancecheck__(cls, value):
        is_ours = cls in (date, datetime)
        return isinstance(value, REAL[cls.__qualname__]) if is_ours else super().__instancecheck__(value)


class date(module.date, metaclass=LikeTheReal):
    __slots__ = ()

    @classmethod
    def today(cls):
        note("now")
        return cls(NOW.year, NOW.month, NOW.day)


class datetime(module.datetime, date):
    __slots__ = ()

    @classmethod
    def now(cls, tz=None):
        note("now")
        now = cls.combine(NOW.date(), NOW.time())
        return now if tz is None else now.astimezone(tz)

    @classmethod
    def utcnow(cls):
        return cls.now(module.timezone.utc).replace(tzinfo=None)

    @classmethod
    def today(cls):
        return cls.now()

    def date(self):
        return date(self.year, self.month, self.day)


for standing in (date, datetime):
    setattr(module, standing.__name__, standing)
    standing.__module__ = "datetime"  # where pickle looks for it
    standing.__name__ = "datetime." + standing.__name__  # as repr shows it
