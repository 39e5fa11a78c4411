tercet_test(import
  SOURCES ldtk_test.cpp mapping_test.cpp sheet_test.cpp tiled_test.cpp
  LIBRARIES tercet_import)
