// `diff --since` and `diff --staged` in real repositories, and the documented hook and job.
#include <nlohmann/json.hpp>

#include "tests/support/documents.hpp"
#include "tests/support/testing.hpp"

namespace tateti::test {
namespace {

/// A repository without commits. `../good` is sound, and `../known` has errors, of which `spoil` adds one.
class Checkout : public Scratch {
 public:
  Checkout() {
    write("../good", bundled("never-loses.txt"));
    write("../known", bundled("original.txt"));
    REQUIRE(git("git init -q -b main . && mkdir -p 'strategies/my sub'").status == 0);
  }

  Ran git(const std::string& command) const {
    return run(R"sh(export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_{AUTHOR,COMMITTER}_NAME=test
      export GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
      S='strategies/my sub'
      spoil() { sed -i '20s/H/D/' "$@"; }
      save() { git add -A && git commit -qm saved --no-verify; }
      )sh" + command);
  }

  /// "path status" for each file.
  Strings statuses(const std::string& command) const {
    Strings found;
    const nlohmann::json report = nlohmann::json::parse(git(command + " --format json").out);
    for (const auto& file : report["files"])
      found.push_back(file["path"].get<std::string>() + " " + file["status"].get<std::string>());
    return found;
  }
};

std::string documented(const std::string& start) {
  const std::string page = project_file("docs/regression-checks.md");
  const std::size_t begin = page.find(start);
  return page.substr(begin, page.find("```", begin) - begin);
}

void install_hook(const Checkout& checkout, const std::string& text = documented("#!/bin/sh")) {
  checkout.write(".git/hooks/pre-commit", text);
  checkout.run("chmod +x .git/hooks/pre-commit");
}

void check_blocked(const Ran& ran, const std::string& says = "broke: going first") {
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out + ran.err, has(says));
}

TEST_CASE("the documented hook stops a regression, and only that") {
  const Checkout at;
  install_hook(at);
  const std::string commit = " && git commit -qm next";
  check_blocked(at.git(R"(cp ../known "$S/a b.txt" && git add -A)" + commit), "the new file has 6 errors");
  CHECK(at.git(R"(cp ../good "$S/a b.txt" && git add -A)" + commit).status == 0);
  REQUIRE(at.git(R"(cp ../known "$S/é*.txt" && cp ../good strategies/top.txt && save)").status == 0);

  SECTION("what is staged counts, and not the working tree") {
    CHECK(at.git(R"(spoil "$S"/é* && date > notes && git add notes)" + commit).status == 0);
    check_blocked(at.git(R"(git add -A && cp ../known "$S"/é*)" + commit));
    check_blocked(at.git(R"(rm "$S"/é*)" + commit));
  }
  SECTION("commit -a and commit FILE have an index of their own") {
    check_blocked(at.git(R"(spoil "$S"/é* && git commit -qam next)"));
    check_blocked(at.git(R"(cd "$S" && git commit -qm next é*)"));
    CHECK(at.git(R"(cp ../known "$S"/é* && tateti fix "$S"/é* && git commit -qam next)").status == 0);
  }
  SECTION("a renamed file is followed") {
    CHECK(at.git(R"(git mv "$S"/é* strategies/moved.txt)" + commit).status == 0);
    check_blocked(
        at.git(R"(git mv strategies/moved.txt "$S/x.txt" && spoil "$S/x.txt" && git commit -qam next)"),
        "From HEAD:strategies/moved.txt to strategies/my sub/x.txt");
  }
  SECTION("a deleted file is named, and one that is only meant to be added is not read") {
    const Ran ran =
        at.git("cp ../known strategies/later.txt && git add -N . && git rm -q strategies/top.txt" + commit);
    CHECK(ran.status == 0);
    CHECK_THAT(ran.err, has("Deleted: strategies/top.txt"));
  }
  SECTION("in a linked worktree") {
    check_blocked(
        at.git(R"(git worktree add -q ../linked && cd ../linked && spoil "$S"/é* && git commit -qam next)"));
    CHECK(at.git(R"(cd ../linked && cp ../known "$S"/é* && tateti fix "$S"/é* && git commit -qam next)")
              .status == 0);
  }
}

TEST_CASE("git's variables do not make another file pass for the old one") {
  const Checkout at;
  REQUIRE(at.git("mkdir sub && cp ../known sub/s.txt && cp ../known s.txt && spoil s.txt && save && "
                 "git worktree add -q ../linked && spoil sub/s.txt ../linked/sub/s.txt")
              .status == 0);
  for (const std::string command :
       {"tateti diff --since HEAD sub/s.txt", "cd sub && tateti diff --since HEAD s.txt",
        "cd sub && tateti diff --staged s.txt",
        "top=$PWD && cd / && tateti diff --staged \"$top/sub/s.txt\""}) {
    CAPTURE(command);
    install_hook(at, "#!/bin/sh\n" + command + "\n");
    check_blocked(at.git("git commit -qam worse"));
    check_blocked(at.git("cd ../linked && git commit -qam worse"));
  }
  SECTION("they name another repository") {
    check_blocked(at.git("git init -q ../other && GIT_DIR=../other/.git tateti diff --since HEAD sub/s.txt"));
  }
  SECTION("they are the only way to find it") {
    check_blocked(
        at.git("mv .git ../apart && export GIT_DIR=../apart GIT_WORK_TREE=. && "
               "tateti diff --since HEAD sub/s.txt"));
  }
}

/// Runs the steps as Actions does: after a failure, only those that ask for it.
Ran run_documented_job(const Checkout& checkout) {
  std::string script =
      "export GITHUB_BASE_REF=main GITHUB_STEP_SUMMARY=../summary; : > ../summary; failed=0\n";
  const Strings lines = split(documented("on: pull_request"), "\n");
  for (std::size_t i = 0; i < lines.size(); ++i) {
    constexpr std::string_view step = "- run: ";
    if (!trim(lines[i]).starts_with(step)) continue;
    const bool always = i + 1 < lines.size() && trim(lines[i + 1]) == "if: ${{ !cancelled() }}";
    script += std::string(always ? "" : "((failed)) || ") + "{ " +
              std::string(trim(lines[i]).substr(step.size())) + "; } || failed=1\n";
  }
  return checkout.git(script + "exit $failed");
}

TEST_CASE("the documented job fails on a regression, and still writes its summary") {
  const Checkout at;
  REQUIRE(at.git(R"(cp ../known "$S/a b.txt" && cp ../good "$S/old.txt" && echo '1. Win' > strategies/gone.txt
    tateti verify --write-baseline accepted.json "$S"/* && save && git update-ref refs/remotes/origin/main HEAD
    git mv "$S/old.txt" strategies/renamed.txt && git rm -q strategies/gone.txt
    cp "$PROJECT/scripted/strategies/by-symmetry.txt" "$S/new.txt" && save)")
              .status == 0);
  CHECK(run_documented_job(at).status == 0);
  CHECK_THAT(at.read("../summary"), has("nothing is worse in 3 files") && has("my sub/new.txt is new") &&
                                        has("my sub/old.txt to strategies/renamed.txt") &&
                                        has("Deleted: strategies/gone.txt"));
  at.git(R"(spoil "$S/a b.txt" && save)");
  check_blocked(run_documented_job(at), ",file=strategies/my sub/a b.txt,line=20");
  CHECK_THAT(at.read("../summary"), has("a regression in 1 of 3 files") && has("broke: going first"));
}

TEST_CASE("--since checks a new file alone, and follows a renamed one by either name") {
  const Checkout at;
  CHECK(at.git("cp ../good new.txt && tateti diff --since HEAD new.txt").status == 0);
  REQUIRE(at.git("mv new.txt good.txt && cp ../known old.txt && save").status == 0);
  const Ran alone = at.git("cp ../known new.txt && tateti diff --since HEAD new.txt --format json");
  check_blocked(alone, R"("old": null)");
  CHECK(nlohmann::json::parse(alone.out)["new_errors"].size() == 6);
  CHECK(at.git("rm new.txt && git mv old.txt \"$S\" && cd strategies && tateti diff --since HEAD */old.txt")
            .status == 0);
  check_blocked(at.git(R"(spoil "$S/old.txt" && tateti diff --since HEAD old.txt)"));
  check_blocked(at.git(R"(save && tateti diff --staged --since HEAD~1 "$S/old.txt")"));
  CHECK(at.git("rm good.txt && tateti diff --since HEAD good.txt").status == 2);
}

TEST_CASE("a folder stands for its files, whether or not they are tracked or on the disk") {
  const Checkout at;
  REQUIRE(at.git(R"(cp ../known "$S/a.txt" && echo '*.bak' > .gitignore && save)").status == 0);
  const std::string since = " && tateti diff --since HEAD strategies";
  SECTION("a file that was moved without git") {
    CHECK(at.statuses(R"(mv "$S/a.txt" "$S/b.txt" && cp ../known "$S/b.bak" && git init -q "$S/other")" +
                      since) == Strings{"strategies/my sub/a.txt deleted", "strategies/my sub/b.txt new"});
    check_blocked(at.git("tateti diff --since HEAD 'strategies/*.txt'"), "b.txt is new");
    CHECK(at.statuses("tateti diff --staged strategies") == Strings{"strategies/my sub/a.txt unchanged"});
  }
  SECTION("a folder that was renamed") {
    check_blocked(at.git("git mv strategies bots && spoil bots/*/a.txt" + since));
    check_blocked(at.git("git add -A && tateti diff --staged strategies/"));
  }
  SECTION("a sparse checkout") {
    REQUIRE(
        at.git(R"(spoil "$S/a.txt" && save && git sparse-checkout set --cone other && test ! -e strategies)")
            .status == 0);
    for (const std::string name : {"strategies", "'*.txt'", R"("$S/a.txt")"})
      check_blocked(at.git("tateti diff --since HEAD~1 " + name));
  }
}

TEST_CASE("a link is compared with what it led to") {
  const Checkout at;
  REQUIRE(at.git("cp ../known a.txt && cp a.txt b.txt && spoil b.txt && ln -s a.txt link && save").status ==
          0);
  check_blocked(at.git("ln -sf b.txt link && tateti diff --since HEAD link"));
  check_blocked(at.git("git add link && tateti diff --staged link"));
  check_blocked(at.git("spoil a.txt && ln -s work/a.txt ../outside && tateti diff --since HEAD ../outside"));
}

TEST_CASE("git's filters apply to the old text and to the staged one") {
  const Checkout at;
  at.write(".gitattributes", "*.rot filter=rot\n*.u16 text working-tree-encoding=UTF-16 eol=crlf\n");
  REQUIRE(at.git(R"(for way in clean smudge; do git config filter.rot.$way 'tr A-Za-z N-ZA-Mn-za-m'; done
    cp ../known "$S/s.rot" && sed 's/$/\r/' ../known | iconv -f UTF-8 -t UTF-16 > s.u16 && save)")
              .status == 0);
  CHECK_THAT(at.git(R"(tateti diff --since HEAD "$S/s.rot")").out, has("plays the same"));
  CHECK_THAT(at.git("tateti diff --since HEAD s.u16").out, has("plays the same"));
  check_blocked(at.git(R"(spoil "$S/s.rot" && git add -A && tateti diff --staged "$S/s.rot")"));
  CHECK_THAT(at.git("git config filter.rot.required true && git config filter.rot.smudge false && "
                    "tateti diff --staged \"$S\"")
                 .out,
             has("Not checked") && has("filter"));
}

TEST_CASE("a document comes through git whole") {
  const Checkout at;
  const auto as_document = [](const std::string& text) {
    std::string body;
    for (const std::string& line : split(text, "\n")) body += word_paragraph(line);
    return docx(body);
  };
  at.write(".gitattributes", "* text=auto eol=crlf\n");
  at.write("s.docx", as_document(bundled("original.txt")));
  REQUIRE(at.git("save").status == 0);
  CHECK_THAT(at.git("tateti diff --since HEAD s.docx").out, has("plays the same"));
  at.write("s.docx", as_document(replaced(bundled("original.txt"), "MOVER NF1 A H", "MOVER NF1 A D")));
  check_blocked(at.git("git add -A && tateti diff --staged s.docx"));
}

TEST_CASE("each of several files has its own outcome, in every format") {
  const Checkout at;
  REQUIRE(at.git("cp ../known a.txt && cp ../good b.txt && echo '1. Win' > c.txt && save && spoil a.txt && "
                 "rm c.txt && "
                 "tateti complete -o d.txt && git add -A && cp ../good e.txt")
              .status == 0);
  const std::string command = "tateti diff --staged '?.txt' a.txt e.txt typo.txt";
  CHECK(at.statuses(command) == Strings{"a.txt compared", "b.txt unchanged", "c.txt deleted", "d.txt new",
                                        "e.txt unchanged", "typo.txt not-checked"});
  for (const std::string format : {"text", "markdown", "html"}) {
    const Ran ran = at.git(command + " --format " + format);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.out, has("a regression in 1 of 3 files") && has("typo.txt: there is no such file") &&
                            has("d.txt is new") && has("E-D"));
  }
  CHECK_THAT(at.git("tateti diff --staged b.txt").out, has("nothing was checked"));
  CHECK_THAT(at.git("tateti diff --staged '?.txt' -o b.txt").err, has("also an input"));
}

TEST_CASE("what git cannot give is a failure that says why") {
  const Checkout at;
  REQUIRE(at.git("cp ../known s.txt && save && git checkout -qb other && spoil s.txt && save && "
                 "git checkout -q main && sed -i '20s/H/B/' s.txt && save && ! git merge other")
              .status == 0);
  for (const auto& [command, says] :
       {std::pair{"tateti diff --since nowhere s.txt", "git could not give this file at `nowhere`"},
        {"tateti diff --since=--all s.txt", "git could not give this file at `--all`"},
        {"tateti diff --staged s.txt", "merge conflict"},
        {"tateti diff --staged '*.csv'", "no file that matches"},
        {"GIT_CEILING_DIRECTORIES=$(cd ../.. && pwd) tateti diff --staged ../good", "not a git repository"},
        {"PATH=$(dirname \"$(command -v tateti)\") tateti diff --staged s.txt", "`git`"},
        {"git merge --abort; truncate -s 33M big && git add big && tateti diff --staged big",
         "limit of 32 MiB"}}) {
    const Ran ran = at.git(command);
    CAPTURE(command);
    CHECK(ran.status == 2);
    CHECK_THAT(ran.out + ran.err, has(says));
  }
}

TEST_CASE("SARIF and annotations name a file from the root of its repository") {
  const Checkout at;
  REQUIRE(at.git(R"(cp ../known "$S/s.txt" && save && git worktree add -q ../linked && ln -s work ../link)")
              .status == 0);
  for (const std::string command :
       {R"(cd "$S" && tateti verify s.txt)", R"(cd strategies && tateti verify "$PWD/../$S/s.txt")",
        R"(cd .. && tateti verify "link/$S/s.txt")", R"(cd "../linked/$S" && tateti verify ./s.txt)"}) {
    CAPTURE(command);
    CHECK_THAT(at.git(command + " --format sarif").out, has(R"("uri": "strategies/my%20sub/s.txt")"));
    CHECK_THAT(at.git(command + " --format github").out, has(",file=strategies/my sub/s.txt,"));
  }
}

}  // namespace
}  // namespace tateti::test
