"""What a forecast asks in Ars Magica."""

from offseason_templates.schema.forecasting import Forecasting

FORECASTING = Forecasting(has_aging=True)
