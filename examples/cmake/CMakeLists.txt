cmake_minimum_required(VERSION 3.25)
project(review LANGUAGES CXX)

set(VTC_REPOSITORY "" CACHE STRING "A git URL to fetch vtc from. If empty, an installed vtc is used.")
set(VTC_REVISION HEAD CACHE STRING "The tag or commit to fetch.")

if(VTC_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(vtc GIT_REPOSITORY ${VTC_REPOSITORY} GIT_TAG ${VTC_REVISION})
  FetchContent_MakeAvailable(vtc)
else()
  find_package(vtc 1.0 REQUIRED)
endif()

add_executable(review review.cpp)
target_link_libraries(review PRIVATE vtc::vtc)
