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
  std::string next() {
    oddness_ = one_in(3) ? 8 : 40;
    const std::string end = "<!--" + std::string(40, '-') + " -->";
    if (one_in(2)) return "<div>" + content(0, false) + end + "</div>";
    return (one_in(2) ? element(1) : content(1, false)) + (one_in(4) ? end : "");
  }

 private:
  using Choices = std::initializer_list<std::string_view>;
  static constexpr int deepest = 4;

  bool one_in(unsigned count) { return random_() % count == 0; }
  std::string pick(Choices choices) { return std::string(choices.begin()[random_() % choices.size()]); }
  std::string mostly(Choices usual, Choices odd) { return pick(one_in(oddness_) ? odd : usual); }
  std::string with_code(const std::string& name) { return name + "=\"" + code() + '"'; }
  std::string gap() {
    return mostly({"", "\n  ", "\n  ", " ", " <!-- c -->\n"}, {"&#32;", "\r\n\t", "<!--a--> <!--b-->"});
  }

  std::string code() {
    return mostly({"a",         "row",         "row.id",          "a.b.c",
                   "!a",        "a === 'x'",   "go(row, $event)", "{ on: a, row }",
                   "[a, 'b']",  "a ? row : 2", "a = 1",           "true",
                   "12",        "'s'",         "a && row[at]",    "$t('k')",
                   "a.row",     "at",          "Math.PI",         "x => go(x, row)",
                   "`x${a}`",   "a?.b",        "a || 'é'",        "a++",
                   "{ top: 0 }"},
                  {"", " a ", "a; b", "() => a", "a | b", "a +", "delete(a)", "_ctx", "undefined", "Math", "1 + 1",
                   "a &amp;&amp; b", "null", "a as B", "function () {}", "this", "'a'.length", "$event"});
  }

  std::string literal() {
    return mostly({R"(class="a b")", R"(id="k")", R"(label="é &amp; b")", "disabled", R"(data-x="")", R"(title="s")",
                   R"(style="top: 0; left: 1px")", R"(type="radio")", R"(name="n")"},
                  {R"(class=" a  b")", R"(class="")", "class", R"(style="")", R"(ref="r")", R"(key="k")", "key",
                   R"(is="p")", R"(is="vue:p")", "title='t\"'", R"(slot="s")", R"(value="v")", R"(type="checkbox")",
                   R"(id="{{ a }}")", "muted", R"(onClick="a")", R"(1="a")", R"(ref_for="a")"});
  }

  std::string loop() {
    return mostly(
        {R"(v-for="row in rows")", R"*(v-for="(row, at) in a.b")*", R"(v-for="at in 3")",
         R"(v-for="{ row } of row.rows")"},
        {R"(v-for="1 in a")", R"*(v-for="(, at) in [1]")*", R"(v-for="a")", R"*(v-for="(a, b, at) in Math")*"});
  }

  std::string slot() {
    return mostly({R"(#default="row")", "#side", "#top", R"(#item.id="{ row }")", R"(v-slot:end="{ at = a }")",
                   "v-slot", R"(slot="s" slot-scope="row")", R"(slot-scope="at")", R"(slot="t")", R"(#[a]="at")"},
                  {R"(v-slot="(")", "#", "#[1]", R"(scope="row")", R"(:slot="a")", R"(#[row.id])"});
  }

  std::string attribute() {
    if (one_in(3)) return literal();
    if (one_in(8)) return loop();
    if (one_in(oddness_ * 2))
      return one_in(2) ? slot()
                       : pick({"v-once", "v-else", "v-pre", "v-cloak", ":id", ":a-b", ":class", "@a.stop",
                               "@click.native", "v-bind:row", ":id='a'", "id=a"});
    if (one_in(4)) {
      return with_code(pick({":ref",
                             ":b.prop",
                             "@click.stop",
                             "@keyup.enter",
                             "v-bind",
                             "v-on",
                             "v-html",
                             "v-own:x.y",
                             "v-model:b",
                             "v-bind:id",
                             "@update:modelValue",
                             "v-on:click",
                             ":b.sync",
                             "@a.native",
                             "v-model.trim",
                             "@keyup.left.stop.once",
                             "v-on:a.self",
                             "v-model.a.b-c",
                             "v-model:a-b",
                             ":value",
                             "v-text",
                             ":name"}));
    }
    return with_code(
        mostly({":class", ":style", ":key", ":id", ":my-value", "@click", "@my-event", "v-model", "v-if", "v-show"},
               {":is",        ":[a]",      "@[a]",         "@vue:mounted", ":onClick",
                "v-memo",     "v-else-if", ":type",        "@Click",       ":",
                "@",          "@a..b",     "@click.right", "v-model:key",  "v-model:",
                "v-bind:key", "v-bind:is", "v-show.a",     "v-bind:type",  "v-on:"}));
  }

  std::string tag_with(const std::string& tag, const std::string& first, int depth) {
    std::string text = '<' + tag + (first.empty() ? "" : ' ' + first);
    for (auto count = tag == "template" && !one_in(6) ? 0 : random_() % 4; count > 0; --count)
      text += pick({" ", "\n  "}) + attribute();
    if (tag == "input" || one_in(5)) return text + " />";
    const bool is_component = tag == "my-card" || tag == "MyList" || tag == "component";
    return text + '>' + content(depth + 1, is_component) + "</" + tag + '>';
  }

  std::string element(int depth, const std::string& first = "") {
    if (!first.empty() && one_in(4)) return tag_with("template", first, depth);
    if (one_in(12)) return tag_with(pick({"my-card", "component"}), one_in(2) ? slot() : with_code(":is"), depth);
    return tag_with(mostly({"div", "div", "span", "my-card", "MyList", "slot", "input", "transition", "svg"},
                           {"template", "p", "pre", "select", "component", "keep-alive", "textarea", "teleport", "tr",
                            "transition-group", "li", "Kid", "math", "suspense"}),
                    first, depth);
  }

  std::string static_tree(int depth) {
    const std::string tag = mostly({"div", "b", "span", "i"}, {"svg", "td", "my-card", "pre", "template"});
    std::string text = '<' + tag + (one_in(3) ? "" : ' ' + (one_in(12) ? ":id=\"'k'\"" : literal())) + '>';
    for (auto count = depth > deepest ? 0 : random_() % 4; count > 0; --count)
      text += one_in(3) ? pick({"word", "a &lt; b", "\n x \n", "{{ 1 }}"}) : gap() + static_tree(depth + 1);
    return text + "</" + tag + '>';
  }

  template <class Make>
  std::string chain(Make make) {
    std::string text = make(with_code("v-if"));
    while (one_in(3)) text += gap() + make(with_code("v-else-if"));
    return one_in(2) ? text : text + gap() + make("v-else");
  }

  std::string child(int depth, bool in_component) {
    const auto slot_template = [&](const std::string& first) {
      return tag_with("template", first + ' ' + slot(), depth);
    };
    if (in_component && one_in(2)) return one_in(6) ? chain(slot_template) : slot_template(one_in(8) ? loop() : "");
    if (one_in(4)) return pick({"word ", "a \n b", "{{ " + code() + " }}", " {{" + code() + "}} é"});
    if (one_in(6)) return chain([&](const std::string& first) { return element(depth, first); });
    if (one_in(8)) return element(depth, loop());
    return one_in(4) ? static_tree(depth) : element(depth);
  }

  std::string content(int depth, bool in_component) {
    std::string text;
    for (auto count = depth >= deepest ? 0 : random_() % 4; count > 0; --count)
      text += gap() + child(depth, in_component);
    return text + gap();
  }

  std::minstd_rand random_;
  unsigned oddness_ = 8;
};

}  // namespace vtc
