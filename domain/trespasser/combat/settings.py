from domain.core.model import Model


class CombatSettings(Model):
    pass
