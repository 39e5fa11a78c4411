// The speaker, with a device and without.
#include "speaker.hpp"

#include <gtest/gtest.h>

#include "desktop.hpp"
#include "play/sound/synthesizer.hpp"

namespace tercet::desktop {
namespace {

class Speakers : public testing::Test {
 protected:
  static void use_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
  }
  void TearDown() override { SDL_ResetHint(SDL_HINT_AUDIODRIVER); }
};

TEST_F(Speakers, PlayOverlappingSoundsToTheirEnd) {
  use_driver("dummy");
  Speaker speaker;
  ASSERT_TRUE(speaker.has_device());
  speaker.play({play::SoundKind::click});
  speaker.play({play::SoundKind::match});
  EXPECT_TRUE(eventually([&] { return !speaker.playing(); }));
}

TEST_F(Speakers, SendTheSamplesToTheDevice) {
  const Folder folder;
  const std::string file = folder.path + "/heard";
  use_driver("disk");
  SDL_setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  Speaker speaker;
  speaker.play({play::SoundKind::click, 2});
  const std::vector<float> samples = play::synthesize({play::SoundKind::click, 2});
  const std::string bytes(reinterpret_cast<const char*>(&samples[100]), 500 * sizeof(float));
  EXPECT_TRUE(eventually([&] { return read_file(file).find(bytes) != std::string::npos; }));
}

TEST_F(Speakers, GoOnWithANewDeviceAfterLosingOne) {
  const Folder folder;
  use_driver("disk");
  SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);  // SDL takes a failed write for an unplugging.
  Speaker speaker;
  ASSERT_TRUE(eventually([&] { return !speaker.has_device(); }));
  SDL_setenv("SDL_DISKAUDIOFILE", (folder.path + "/heard").c_str(), 1);
  speaker.connect();
  ASSERT_TRUE(speaker.has_device());
  speaker.play({play::SoundKind::click});
  EXPECT_TRUE(eventually([&] {
    return read_file(folder.path + "/heard").find_first_not_of('\0') != std::string::npos;
  }));
}

TEST_F(Speakers, StaySilentWithoutADriver) {
  use_driver("missing");
  testing::internal::CaptureStderr();
  Speaker speaker;
  speaker.play({play::SoundKind::won});
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_FALSE(speaker.has_device());
  EXPECT_FALSE(speaker.playing());
}

}  // namespace
}  // namespace tercet::desktop
