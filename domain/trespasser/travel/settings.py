from domain.core.model import Model


class TravelSettings(Model):
    pass
