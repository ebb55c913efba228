"""What a forecast asks in SRP."""

from offseason_templates.schema.forecasting import Forecasting

FORECASTING = Forecasting()
