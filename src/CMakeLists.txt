# The layers, lowest first. Each may include only the layers that it links.
outflank_add_layer(base Threads::Threads PkgConfig::INIH m)

outflank_add_layer(rules outflank_base)

outflank_add_layer(game outflank_rules)

outflank_add_layer(formats outflank_game)

outflank_add_layer(study outflank_game outflank_engine)

outflank_add_layer(app outflank_formats outflank_study)

outflank_add_layer(paint outflank_rules)

outflank_add_layer(sound outflank_base)

outflank_add_layer(ui outflank_game outflank_paint)
