lorewright_layer(base LIBRARIES fmt::fmt)
