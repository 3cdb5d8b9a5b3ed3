lorewright_layer(abilities USES project)
