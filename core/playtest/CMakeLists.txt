lorewright_layer(playtest USES document)
