lorewright_layer(expr USES base)
