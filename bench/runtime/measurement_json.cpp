#include "bench/runtime/measurement_json.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/commands/json_fields.h"
#include "bench/json_report.h"

namespace vtc::bench {
namespace {

using commands::field;

std::optional<Measurement::Timing> read_timing(const rapidjson::Value& runtime, std::size_t variant) {
  const std::string_view key = variants[variant].key;
  const std::string_view parent = variant < versions.size() ? "" : "/ablations";
  Measurement::Timing timing;
  for (std::size_t each = 0; each < operations.size(); ++each) {
    timing.time[each] = field<std::uint64_t>(runtime, fmt::format("{}/{}/{}", parent, key, operations[each]));
    timing.spread[each] = field<std::uint64_t>(runtime, fmt::format("/spread/{}/{}", key, operations[each]));
    if (timing.time[each] == 0) return std::nullopt;
  }
  return timing;
}

Measurement::Change read_change(const rapidjson::Value& runtime, const Effect& effect) {
  Measurement::Change change{.is_same_code = field<bool>(runtime, fmt::format("/effects/{}/sameCode", effect.key))};
  for (std::size_t each = 0; each < operations.size(); ++each) {
    const std::string at = fmt::format("/effects/{}/{}/", effect.key, operations[each]);
    const auto verdict = field<std::string>(runtime, at + "verdict");
    change.ratios[each] = {field<double>(runtime, at + "ratio", 1), field<double>(runtime, at + "low", 1),
                           field<double>(runtime, at + "high", 1),
                           verdict == name_of(TimeVerdict::faster)   ? TimeVerdict::faster
                           : verdict == name_of(TimeVerdict::slower) ? TimeVerdict::slower
                                                                     : TimeVerdict::no_difference};
  }
  return change;
}

void write_timings(output::JsonWriter& json, const Measurement& measurement, std::size_t from, std::size_t to,
                   ByOperation<std::uint64_t> Measurement::Timing::*figures) {
  for (std::size_t variant = from; variant < to; ++variant) {
    const std::optional<Measurement::Timing>& timing = measurement.timings[variant];
    if (!timing) continue;
    json.key(variants[variant].key).begin_object();
    for (std::size_t each = 0; each < operations.size(); ++each) {
      write_count(json, operations[each], ((*timing).*figures)[each]);
    }
    json.end_object();
  }
}

void write_changes(output::JsonWriter& json, const Measurement& measurement) {
  for (std::size_t effect = 0; effect < effects.size(); ++effect) {
    const std::optional<Measurement::Change>& change = measurement.changes[effect];
    if (!change) continue;
    json.key(effects[effect].key).begin_object();
    for (std::size_t each = 0; each < operations.size(); ++each) {
      write_ratio_members(json.key(operations[each]).begin_object(), change->ratios[each]);
      json.end_object();
    }
    json.key("sameCode").boolean(change->is_same_code).end_object();
  }
}

}  // namespace

Measurement read_measurement(const rapidjson::Value& runtime) {
  Measurement measurement{.status = field<std::string>(runtime, "/status"),
                          .reason = field<std::string>(runtime, "/reason"),
                          .rounds = field<std::uint64_t>(runtime, "/rounds"),
                          .changed_values = field<std::uint64_t>(runtime, "/changedValues"),
                          .renders_alike = field<bool>(runtime, "/rendersAlike")};
  auto& timings = measurement.timings;
  for (std::size_t variant = 0; variant < variants.size(); ++variant) timings[variant] = read_timing(runtime, variant);
  for (std::size_t index = 0; index < effects.size(); ++index) {
    const Effect& effect = effects[index];
    if (timings[effect.before] && timings[effect.after]) measurement.changes[index] = read_change(runtime, effect);
  }
  for (const Version& version : versions) {
    const std::string at = fmt::format("/rendered/{}/", version.key);
    measurement.rendered[version.index] = {field<std::uint64_t>(runtime, at + "elements"),
                                           field<std::uint64_t>(runtime, at + "components")};
  }
  return measurement;
}

void write_ratio_members(output::JsonWriter& json, const Ratio& ratio) {
  write_rounded(json, "ratio", ratio.ratio);
  write_rounded(json, "low", ratio.low);
  write_rounded(json, "high", ratio.high).key("verdict").string(name_of(ratio.verdict));
}

void write_measurement_outline(output::JsonWriter& json, const Measurement& measurement) {
  json.key("status").string(measurement.status);
  if (!measurement.is_measured()) json.key("reason").string(measurement.reason);
  write_timings(json, measurement, 0, versions.size(), &Measurement::Timing::time);
  if (!measurement.is_measured()) return;
  json.key("rendersAlike").boolean(measurement.renders_alike);
}

void write_measurement(output::JsonWriter& json, const Measurement& measurement) {
  write_measurement_outline(json.begin_object(), measurement);
  if (measurement.rounds != 0) {
    json.key("ablations").begin_object();
    write_timings(json, measurement, versions.size(), variants.size(), &Measurement::Timing::time);
    json.end_object().key("spread").begin_object();
    write_timings(json, measurement, 0, variants.size(), &Measurement::Timing::spread);
    write_changes(json.end_object().key("effects").begin_object(), measurement);
    json.end_object().key("rendered").begin_object();
    for (const Version& version : versions) {
      if (!measurement.timings[version.index]) continue;
      write_count(json.key(version.key).begin_object(), "elements", measurement.rendered[version.index].elements);
      write_count(json, "components", measurement.rendered[version.index].components).end_object();
    }
    write_count(json.end_object(), "changedValues", measurement.changed_values);
    write_count(json, "rounds", measurement.rounds);
  }
  json.end_object();
}

}  // namespace vtc::bench
