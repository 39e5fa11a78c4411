// Ownership and errors for SDL's C interface.
#pragma once

#include <SDL.h>
#include <SDL_ttf.h>

#include <memory>
#include <stdexcept>
#include <string_view>

namespace tercet::desktop {

struct Release {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_RWops* file) const { SDL_RWclose(file); }
  void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
  void operator()(char* text) const { SDL_free(text); }
};

template <class Resource>
using Owned = std::unique_ptr<Resource, Release>;

/// Takes what an SDL function returned, or throws its error.
template <class Resource>
Owned<Resource> own(Resource* resource) {
  if (resource == nullptr) throw std::runtime_error(SDL_GetError());
  return Owned<Resource>(resource);
}

/// The bytes must outlive it.
inline Owned<SDL_RWops> stream_of(std::string_view bytes) {
  return own(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
}

}  // namespace tercet::desktop
