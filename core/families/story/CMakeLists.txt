lorewright_layer(story USES project)
