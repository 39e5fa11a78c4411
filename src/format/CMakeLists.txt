# A project that embeds Tercet may have fetched its own.
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.11 REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tercet_library(format ${sources})
target_link_libraries(tercet_format PUBLIC tercet_rules PRIVATE nlohmann_json::nlohmann_json)
