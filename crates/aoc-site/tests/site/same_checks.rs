//! The key `s` and `submit` give the same warnings and refusals, all before the question.

use std::fs;

use crate::mock::Reply;
use crate::terminal::Terminal;
use crate::user::{HISTORY, INPUT, PAGE, RECORD, User};
use crate::watch::{save, watch};
use crate::with_a_day::in_a_workspace;

const EXAMPLE: &str = "work/inputs/2019/01/example.toml";
const QUESTION: &str = "Send 42 for part 1 of 2019/1? [y/N]";

fn send_and_get(user: &User, reply: Reply) {
    user.mock.next("/answer", reply);
    user.run("submit 1 --yes --answer 42").ends(1, "");
}

/// How each situation comes about, what is said of it, and whether the question follows.
type Situation = (fn(&User), &'static str, bool);

const SITUATIONS: [Situation; 11] = [
    (|_| (), "", true),
    (|user| user.write(EXAMPLE, "part1 = 7\npart2 = 12"), "", true),
    (|user| user.write(EXAMPLE, "part1 = 8"), "sends it anyway", false),
    (
        |user| user.write(EXAMPLE, "part1 = 8\nguessed = ['part1']"),
        "gives 7, not 8; a guessed answer",
        true,
    ),
    (|user| user.write(INPUT, "3\n4\n"), "your input is a copy of", false),
    (|user| user.write(INPUT, "99999999999"), "part 1 failed", false),
    (|user| user.write(RECORD, "part1 = 42\npart2 = 1"), "seems already solved", false),
    (
        |user| send_and_get(user, Reply::verdict("That's not the right answer.")),
        "42 is already rejected",
        false,
    ),
    (
        |user| send_and_get(user, Reply::Raw(String::new())),
        "42 was sent before and no reply came",
        false,
    ),
    (
        |user| {
            send_and_get(user, Reply::Raw(String::new()));
            user.mock.solve_in_browser(1);
        },
        "part 1 is already solved, with 42",
        false,
    ),
    // Only the history knows that part 1 is solved.
    (
        |user| {
            user.run("submit 1 --yes --answer 42").ok();
            fs::remove_file(user.path(RECORD)).and(fs::remove_file(user.path(PAGE))).unwrap();
        },
        "not sent: part 2 is unsolved",
        false,
    ),
];

fn start_afresh(user: &User) {
    user.mock.solve_in_browser(0);
    for name in [HISTORY, RECORD, PAGE] {
        let _ = fs::remove_file(user.path(name));
    }
    user.write(INPUT, "20 22");
    user.write(EXAMPLE, "part1 = 7");
}

#[test]
fn both_say_the_same_in_each_situation() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    save(&user, "0", "None");
    for (arrange, words, asks) in SITUATIONS {
        for is_key in [false, true] {
            start_afresh(&user);
            arrange(&user);
            user.mock.take();
            let terminal =
                if is_key { watch(&user, "1") } else { Terminal::start(user.site("submit 1")) };
            if is_key {
                terminal.shows(&[]);
                terminal.types("s");
            }
            let said = terminal.until(if asks { QUESTION } else { words });
            assert!(said.contains(words) && said.contains("[y/N]") == asks, "{said}");
            assert!(user.mock.posts().is_empty());
        }
    }
}

#[test]
fn only_a_reply_that_is_typed_after_the_question_counts() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    save(&user, "0", "Some(0)");
    let submit = Terminal::start(user.site("submit 1"));
    submit.types("y").until(QUESTION);
    submit.types("n").until("Not sent");

    let watch = watch(&user, "1");
    watch.shows(&["42 is untried"]);
    // A `chmod` is no save.
    let source = user.path("work/crates/day01/src/lib.rs");
    fs::set_permissions(&source, source.metadata().unwrap().permissions()).unwrap();
    watch.types("s\ny").until(QUESTION);
    watch.types("n").shows(&["Not sent"]);
    assert!(user.mock.posts().is_empty());

    // The site is slow to answer, and the user types both again.
    let slow = user.mock.hold_replies();
    watch.submits(QUESTION).types("y");
    user.mock.await_request("/answer");
    watch.types("s\ny");
    user.write("work/inputs/2019/01/mine.toml", "[[case]]\ntext = '5'\npart1 = 5");
    drop(slow);
    assert!(watch.until("#part2").contains(" of 2 examples passing"));
    watch.types("q");
    watch.ends();
    assert_eq!(user.mock.posts(), ["1:42"]);
}

/// No size or time of a file changes, so only the checksum can tell.
#[test]
fn an_answer_is_not_sent_once_the_source_or_the_input_has_another_text() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    save(&user, "0", "None");
    let watch = watch(&user, "1");
    watch.shows(&["42 is untried"]);
    let source = "work/crates/day01/src/lib.rs";
    for (name, old, new, answer) in [(source, "else { 0", "else { 1", 43), (INPUT, "22", "23", 44)]
    {
        user.write("work/draft", user.read(name).replace(old, new));
        let draft = fs::File::options().write(true).open(user.path("work/draft")).unwrap();
        draft.set_modified(user.path(name).metadata().unwrap().modified().unwrap()).unwrap();
        fs::rename(user.path("work/draft"), user.path(name)).unwrap();
        watch.types("s").shows(&["not sent: a file has changed"]);
        watch.types("r").shows(&[&format!("{answer} is untried")]);
    }
}

#[test]
fn neither_a_build_script_that_rewrites_the_source_nor_a_new_day_outdates_an_answer() {
    let (user, _turn) = in_a_workspace();
    user.xtask("new 2019/1 --fetch").ok();
    let script = r#"fn main() {
        std::fs::write("../../draft.rs", "0").unwrap();
        std::fs::rename("../../draft.rs", "src/made.rs").unwrap();
    }"#;
    user.write("work/crates/day01/build.rs", script);
    save(&user, "include!(\"made.rs\")", "None");
    let watch = watch(&user, "1");
    watch.shows(&["42 is untried"]);
    user.xtask("new 2019/2").ok();
    watch.submits(QUESTION).types("y").until("42 is right");
}
