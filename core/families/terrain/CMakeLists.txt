lorewright_layer(terrain USES project)
