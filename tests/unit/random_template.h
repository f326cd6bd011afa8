#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

namespace vtc {

// Seeded templates of everyday markup, with enough that is odd to leave each short path somewhere.
class RandomTemplates {
 public:
  explicit RandomTemplates(unsigned seed) : random_(seed) {}

  // The comment keeps the last element within reach of the tokenizer's short paths.
  std::string next() { return "<div>" + content(0) + "<!--" + std::string(40, '-') + " --></div>"; }

 private:
  using Choices = std::initializer_list<std::string_view>;

  bool one_in(unsigned count) { return random_() % count == 0; }
  std::string pick(Choices choices) { return std::string(choices.begin()[random_() % choices.size()]); }
  std::string mostly(Choices usual, Choices odd) { return pick(one_in(8) ? odd : usual); }

  std::string code() {
    return mostly({"a", "row", "row.id", "a.b.c", "!a", "a === 'x'", "go(row, $event)", "{ on: a, row }", "[a, 'b']",
                   "a ? row : 2", "a = 1", "true", "12", "'s'", "a && row[at]", "$t('k')"},
                  {"", " a ", "a; b", "Math.PI", "() => a", "`x${a}`", "a | b", "a +", "delete(a)", "_ctx", "a?.b"});
  }

  std::string attribute() {
    if (one_in(3)) {
      return mostly({R"(class="a b")", R"(id="k")", R"(label="é &amp; b")", "disabled", R"(data-x="")", R"(size="s")"},
                    {R"(class=" a  b")", R"(style="top: 0")", R"(ref="r")", R"(key="k")", R"(is="p")", "v-once",
                     "v-else", "v-pre", "title='t'", R"(slot="s")", "v-cloak", ":id"});
    }
    if (one_in(8)) {
      return mostly({R"(v-for="row in rows")", R"*(v-for="(row, at) in a.b")*", R"(#default="row")", "#side"},
                    {R"(v-for="{ row } in 3")", R"(v-for="1 in a")", R"(v-slot="{ row }")", R"(v-slot="(")"});
    }
    const std::string name =
        mostly({":class", ":style", ":key", ":id", ":my-value", "@click", "@my-event", "v-model", "v-if", "v-show"},
               {":ref", ":is", ":[a]", ":b.prop", "@click.stop", "@keyup.enter", "@vue:mounted", ":onClick", "v-bind",
                "v-on", "v-html", "v-own:x", "v-memo", "v-else-if", "v-model:b", "v-bind:id", "@update:modelValue"});
    return name + "=\"" + code() + '"';
  }

  std::string element(int depth) {
    const std::string tag =
        mostly({"div", "p", "span", "my-card", "MyList"},
               {"template", "slot", "svg", "pre", "select", "component", "transition", "keep-alive"});
    std::string text = '<' + tag;
    for (auto count = random_() % 4; count > 0; --count) text += pick({" ", "\n  "}) + attribute();
    return one_in(4) ? text + " />" : text + '>' + content(depth + 1) + "</" + tag + '>';
  }

  std::string content(int depth) {
    std::string text;
    for (auto count = depth == 3 ? 0 : random_() % 4; count > 0; --count) {
      text += one_in(3) ? pick({"\n  ", "word ", "{{ " + code() + " }}"}) : element(depth);
    }
    return text;
  }

  std::minstd_rand random_;
};

}  // namespace vtc
