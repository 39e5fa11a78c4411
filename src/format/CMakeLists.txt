# A project that embeds Tercet may have fetched its own.
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.11 REQUIRED)
endif()

tercet_library(format
  game_json.cpp
  json_edit.cpp
  json_parse.cpp
  json_tree.cpp
  level_edit.cpp
  level_read.cpp
  level_revise.cpp
  level_rows.cpp
  level_write.cpp
  reader.cpp
  recorded_game.cpp
  replay.cpp
  report_json.cpp
  replay_json.cpp
  row_style.cpp)
target_link_libraries(tercet_format PUBLIC tercet_rules PRIVATE nlohmann_json::nlohmann_json)
