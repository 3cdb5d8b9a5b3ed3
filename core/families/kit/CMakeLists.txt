lorewright_layer(kit USES project)
