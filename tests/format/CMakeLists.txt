tercet_test(format
  SOURCES
    extends_test.cpp file_kind_test.cpp key_order_test.cpp level_check_test.cpp level_file_test.cpp
    level_revise_test.cpp level_tuning_test.cpp notation_test.cpp number_text_test.cpp
    pack_test.cpp settings_test.cpp piece_keys_test.cpp
    replay_test.cpp report_json_test.cpp round_trip_test.cpp rulebook_keys_test.cpp
  LIBRARIES tercet_format tercet_test_support rapidcheck)
