from domain.core.model import Model


class HavenSettings(Model):
    pass
