use crate::mock::Reply;
use crate::pages;
use crate::user::User;

fn file(name: &str) -> String {
    format!("work/inputs/2019/01/{name}")
}

#[test]
fn candidates_are_listed_and_nothing_is_chosen_for_the_user() {
    let user = User::new();
    let run = user.run("examples 2019/1 --list").ok();
    let run = run.shows("Block 1 (in part 1, 2 lines, likely answer 7)");
    run.shows("Block 2 (in part 1, 1 line)\n     <==>").shows("@1  7\n    @2  4");
    for flags in ["", "--set a=1"] {
        let run =
            user.typing("1\n7\n", &format!("examples 2019/1 {flags}")).ends(2, "add --block N");
        assert!(!run.err.contains('?'));
    }
    assert!(!user.has(&file("example.txt")));
}

#[cfg(unix)]
#[test]
fn prompts_fill_the_placeholder() {
    let user = User::new();
    user.write(&file("example.txt"), "");
    user.write(&file("example.toml"), "# part1 = 1\n");
    let start = || crate::terminal::Terminal::start(user.site("examples 2019/1 --set steps=6"));
    let terminal = start();
    terminal.types("");
    terminal.ends();
    assert_eq!(user.read(&file("example.txt")), "");
    let terminal = start();
    terminal.types("9\n1\n@1\n").until("no block 9");
    terminal.ends();
    assert_eq!(user.read(&file("example.txt")), "3\n4\n");
    let record = user.read(&file("example.toml"));
    assert_eq!(record, "# part1 = 1\npart1 = \"7\"\n\n[settings]\nsteps = \"6\"\n");
}

#[cfg(unix)]
#[test]
fn the_questions_repeat_until_no_block_is_left_and_later_lines_are_left_unread() {
    let user = User::new();
    let then_read = r#""$0" examples 2019/1 && read -r line && echo "left: $line""#;
    let mut shell = user.command("sh", "-c");
    shell.args([then_read, env!("CARGO_BIN_EXE_aoc-site")]);
    let terminal = crate::terminal::Terminal::start(shell);
    terminal.types("1\n7\n2\n9\nq").until("left: q");
    terminal.ends();
    assert_eq!(user.read(&file("example.toml")), "part1 = \"7\"\n");
    assert_eq!(user.read(&file("example2.txt")), " <==>\n");
    assert_eq!(user.read(&file("example2.toml")), "part1 = \"9\"\n");
}

#[cfg(unix)]
#[test]
fn the_end_of_input_or_a_name_ends_the_questions_and_keeps_what_was_saved() {
    // Ctrl-D is the end of input on a terminal.
    for (flags, keys) in [("", "1\n7\n\x04x"), ("", "1\n7\n2\n\x04"), ("--name example", "1\n7")] {
        let user = User::new();
        let command = user.site(&format!("examples 2019/1 {flags}"));
        let terminal = crate::terminal::Terminal::start(command);
        terminal.types(keys);
        terminal.ends();
        assert_eq!(user.read(&file("example.toml")), "part1 = \"7\"\n");
        assert!(!user.has(&file("example2.txt")), "{keys:?}");
    }
}

/// Someone whose page has this article.
fn reader_of(article: &str) -> User {
    let user = User::new();
    let page = pages::page(true, &format!("<article>{article}</article>"));
    user.mock.next("/day/1", Reply::new(200, &page));
    user
}

/// Someone whose page has a drawing, and short examples that the index has for 2019/1.
fn reader_of_lists() -> User {
    let list = |texts: &[&str]| {
        let items: String = texts.iter().map(|it| format!("<li><code>{it}</code></li>")).collect();
        format!("<ul>{items}</ul><p>What do you get?</p>")
    };
    let (first, second) = (list(&["12", "14", "5"]), list(&["1969"]));
    reader_of(&format!("<pre>ef</pre>{first}</article><article>{second}"))
}

#[test]
fn json_has_a_line_for_each_block_with_its_known_answers() {
    let user = reader_of_lists();
    let lines = [
        r#"{"block":1,"text":"ef\n"}"#,
        r#"{"block":2,"text":"12\n","part1":"2"}"#,
        r#"{"block":3,"text":"14\n","part1":"2","part2":"2"}"#,
        r#"{"block":4,"text":"1969\n","part2":"966"}"#,
    ];
    assert_eq!(user.run("examples 2019/1 --list --json").ok().out, lines.join("\n") + "\n");
    let run = user.run("examples 2019/1 --list").ok();
    run.shows("Block 3 (in part 1, 1 line, likely answer 2, likely answer 2 to part 2)");
    for flags in ["", "--auto", "--block 1"] {
        user.run(&format!("examples 2019/1 --json {flags}")).ends(2, "--json");
    }
    user.run("examples 2019/1 --checksums").ok().shows("d5c92f36 (in part 2)\n    1969\n");
}

#[test]
fn indexed_examples_of_one_line_share_a_file_and_are_saved_once() {
    let user = reader_of_lists();
    user.write(&file("example.toml"), "# mine\n");
    let tables = "# mine\n[[case]]\ntext = \"12\"\npart1 = \"2\"\nguessed = [\"part1\"]\n\n\
        [[case]]\ntext = \"14\"\npart1 = \"2\"\nguessed = [\"part1\", \"part2\"]\npart2 = \"2\"\n\n\
        [[case]]\ntext = \"1969\"\npart2 = \"966\"\nguessed = [\"part2\"]\n";
    for words in ["Saved inputs/2019/01/example.toml#3, part 2 = 966", "Already there"] {
        assert_eq!(user.run("examples 2019/1 --auto").ok().shows(words).err, "");
        assert_eq!(user.read(&file("example.toml")), tables);
    }
}

#[test]
fn a_short_example_joins_no_record_that_would_change_it_or_break() {
    for (record, name) in [
        ("case = [{ text = 'a' }]", "example.toml#2"),
        ("settings = { n = 1 }\n[[case]]\ntext = 'a'", "example2.txt"),
        ("[[case]]\nname = '2'\ntext = 'a'", "example2.txt"),
    ] {
        let user = reader_of_lists();
        user.write(&file("example.toml"), record);
        user.run("examples 2019/1 --auto").ok().shows(&format!("{name}, part 1 = 2"));
    }
}

#[test]
fn an_example_with_other_numbers_says_so() {
    let user = User::new();
    let page = pages::page(true, "<article><p>Take <code>10</code>.</p></article>");
    user.mock.next("/day/13", Reply::new(200, &page));
    for flags in ["--auto", "--block 1 --part1 11"] {
        user.run(&format!("examples 2016/13 {flags}")).ends(0, "is_example()").shows("example.txt");
    }
}

/// Starts the questions, and gives each reply once the words before it are on the screen.
#[cfg(unix)]
#[track_caller]
fn converse(user: &User, flags: &str, steps: &[(&str, &str)]) {
    let terminal = crate::terminal::Terminal::start(user.site(&format!("examples 2019/1 {flags}")));
    for (words, reply) in steps {
        terminal.until(words);
        terminal.types(reply);
    }
    terminal.ends();
}

#[cfg(unix)]
#[test]
fn enter_takes_a_known_answer_as_a_guess_and_never_a_candidate() {
    let user = reader_of_lists();
    let steps = [
        ("which block?", "4"),
        ("part 2? (Enter takes 966", ""),
        ("which block?", "3"),
        ("part 1? (Enter takes 2", "5"),
        ("part 2? (Enter takes 2", "-"),
        ("which block?", "1"),
        ("part 1? (type it, @1 for 5, @2 for 14, @3 for 12, Enter for none", ""),
        ("part 2?", ""),
        ("Enter to go back to `watch`", ""),
    ];
    converse(&user, "--from-watch", &steps);
    let tables = "[[case]]\ntext = \"1969\"\npart2 = \"966\"\nguessed = [\"part2\"]\n\n\
        [[case]]\ntext = \"14\"\npart1 = \"5\"\n";
    assert_eq!(user.read(&file("example.toml")), tables);
    assert_eq!(user.read(&file("example2.txt")), "ef\n");
    assert!(!user.has(&file("example2.toml")));
}

#[cfg(unix)]
#[test]
fn a_range_takes_the_known_answers_keeps_the_saved_ones_and_asks_for_the_rest() {
    let user = reader_of_lists();
    user.run("examples 2019/1 --block 3 --part1 8").ok();
    let steps = [
        ("which block?", "1-5"),
        ("no block 5", "3-1"),
        ("no block 3-1", "1-4"),
        ("Block 1's answer to part 1?", "3"),
        ("Block 1's answer to part 2?", ""),
    ];
    converse(&user, "", &steps);
    let record = user.read(&file("example.toml"));
    assert!(
        record.starts_with("part1 = \"8\"\npart2 = \"2\"\nguessed = [\"part2\"]\n"),
        "{record}"
    );
    assert_eq!(record.matches("[[case]]").count(), 2);
    assert_eq!(user.read(&file("example2.toml")), "part1 = \"3\"\n");
    converse(&user, "--name one", &[("which block?", "1-2"), ("choose one block", "")]);
}

#[cfg(unix)]
#[test]
fn choosing_a_block_again_changes_or_removes_its_answer_and_keeps_the_comments() {
    let user = User::new();
    user.write(&file("example.txt"), "3\n4\n");
    user.write(&file("example.toml"), "# mine\npart1 = 8 # odd\n");
    for (reply, line) in [("", "part1 = 8"), ("@1", "part1 = \"7\""), ("-", "# part1 = \"7\"")] {
        converse(&user, "", &[("block?", "1"), ("Enter keeps", reply), ("block?", "")]);
        assert_eq!(user.read(&file("example.toml")), format!("# mine\n{line} # odd\n"));
    }
    assert!(!user.has(&file("example2.txt")));
}

#[cfg(unix)]
#[test]
fn a_case_with_other_settings_is_another_case() {
    let user = User::new();
    let mine = "[[case]]\ntext = \"3\\n4\"\nsettings = { steps = 10 }\npart1 = 100\n";
    user.write(&file("example.toml"), mine);
    converse(&user, "", &[("block?", "1"), ("Enter takes 7", "-"), ("Already there", "")]);
    converse(&user, "", &[("block?", "1"), ("Enter takes 7", "10"), ("block?", "")]);
    assert_eq!(user.read(&file("example.toml")), mine);
    assert_eq!(user.read(&file("example2.toml")), "part1 = \"10\"\n");
}

#[test]
fn part_2_joins_the_case_that_has_the_pages_answer_to_part_1() {
    for (part1, name) in [(7, "example.txt"), (100, "example2.txt")] {
        let user = User::new();
        user.write(&file("example.txt"), "3\n4\n");
        user.write(&file("example.toml"), format!("part1 = {part1}\nsettings = {{ steps = 10 }}"));
        user.run("submit 2019/1 -y --answer 42").ok().shows(&format!("{name}, part 2 = 12"));
    }
}

#[cfg(unix)]
#[test]
fn a_typed_text_is_saved_as_it_is_even_where_the_page_has_no_block() {
    let user = reader_of("<p>Take four and five.</p>");
    let steps = [
        ("which block?", "t"),
        ("a dot:", " 4\n\nq\n."),
        ("text's answer to part 1?", "9"),
        ("which block?", "t"),
        ("a dot:", "\"4\\5\n."),
        ("text's answer to part 1?", "1"),
        ("which block?", ""),
    ];
    converse(&user, "", &steps);
    assert_eq!(user.read(&file("example.txt")), " 4\n\nq\n");
    let record = "part1 = \"9\"\n\n[[case]]\ntext = '\"4\\5'\npart1 = \"1\"\n";
    assert_eq!(user.read(&file("example.toml")), record);
}

#[cfg(unix)]
#[test]
fn a_part_that_has_its_star_is_asked_about_only_for_a_guess_or_with_both_stars() {
    let user = User::new();
    user.mock.solve_in_browser(1);
    let asks = |question| converse(&user, "", &[("block?", "1"), (question, "q")]);
    asks("Block 1's answer to part 2?");
    user.run("examples 2019/1 --auto").ok();
    asks("part 1? (Enter keeps 7");
    user.write(&file("example.toml"), "part1 = 7");
    asks("Block 1's answer to part 2?");
    user.write(&file("input.toml"), "part1 = 42\npart2 = 440");
    asks("part 1? (Enter keeps 7");
}

#[cfg(unix)]
#[test]
fn q_ends_the_questions_and_keeps_the_answers_given_before() {
    let user = reader_of_lists();
    converse(&user, "", &[("which block?", "q")]);
    converse(&user, "", &[("which block?", "1"), ("part 1?", "q")]);
    assert!(!user.has(&file("example.txt")));
    converse(&user, "", &[("which block?", "1"), ("part 1?", "6"), ("part 2?", "q")]);
    assert_eq!(user.read(&file("example.toml")), "part1 = \"6\"\n");
}

#[test]
fn a_picture_is_listed_and_saved_as_an_answer() {
    let user = reader_of(
        "<p>For example:</p><pre><code>3</code></pre><p>It draws this:</p>\
         <pre><code>#..\n.##\n</code></pre><p>Which capital letters do you see?</p>",
    );
    user.run("examples 2019/1 --list").ok().shows("    @1  #..\n        .##\n");
    user.run("examples 2019/1 --block 1 --part1 @1").ok().shows("part 1 = a picture\n");
    assert_eq!(user.read(&file("example.toml")), "part1 = \"\"\"\n#..\n.##\"\"\"\n");
}

#[test]
fn a_chosen_block_that_the_page_wraps_is_joined_or_gets_a_note() {
    let user = reader_of(
        "<pre><code>1-2,3-4,\n5-6</code></pre><pre><code>ab\ncd</code></pre>\
         <p>Both are wrapped to fit, and yours is one line.</p>",
    );
    assert!(!user.run("examples 2019/1 --block 1").ok().err.contains("wraps"));
    assert_eq!(user.read(&file("example.txt")), "1-2,3-4,5-6\n");
    user.run("examples 2019/1 --block 2").ends(0, "wraps long lines");
    assert_eq!(user.read(&file("example2.txt")), "ab\ncd\n");
}

#[test]
fn lines_take_a_part_of_a_block() {
    let user = User::new();
    for (lines, words) in
        [("2-3", "has only 2 lines"), ("0-1", "2-11"), ("2-1", "2-11"), ("x", "2-11")]
    {
        user.run(&format!("examples 2019/1 --block 1 --lines {lines}")).ends(2, words);
    }
    user.run("examples 2019/1 --block 1 --lines 2-2 --part1 4").ok();
    assert_eq!(user.read(&file("example.txt")), "4\n");
}

#[test]
fn part_2_is_added_to_the_case_with_the_same_text() {
    let user = User::new();
    user.run("examples 2019/1 --block 1 --part1 7").ok();
    user.mock.solve_in_browser(1);
    user.run("examples 2019/1 --block 1 --part2 @1").ok().shows("example.txt, part 2 = 12");
    assert_eq!(user.read(&file("example.toml")), "part1 = \"7\"\npart2 = \"12\"\n");
    user.run("examples 2019/1 --block 1 --part1 8").ends(1, "already records 7");
    user.write(&file("example2.toml"), "# soon");
    user.run("examples 2019/1 --block 1 --set n=2").ok().shows("example2.txt");
    assert_eq!(user.read(&file("example2.toml")), "# soon\n[settings]\nn = \"2\"\n");
}

#[test]
fn what_the_user_filled_in_is_left_alone() {
    let user = User::new();
    let files = [("example.txt", "mine"), ("example2.toml", "part1 = 1"), ("example3.toml", "=")];
    for (name, content) in files {
        user.write(&file(name), content);
    }
    user.run("examples 2019/1 --block 2 --name example").ends(1, "already filled in");
    user.run("examples 2019/1 --block 2 --part1 -3").ok().shows("example4.txt, part 1 = -3");
    assert_eq!(user.read(&file("example4.txt")), " <==>\n");
    for (name, content) in files {
        assert_eq!(user.read(&file(name)), content);
    }
}

#[test]
fn bad_choices_are_wrong_usage() {
    let user = User::new();
    for flags in ["0", "3", "1 --part1 @4", "1 --part2 @1", "1 --name ../x", "1 --name Input2"] {
        user.run(&format!("examples 2019/1 --block {flags}")).ends(2, "error");
    }
    assert_eq!(user.path(&file("")).read_dir().unwrap().count(), 1);
}

#[test]
fn a_guess_is_shown_marked_and_saved_once() {
    let user = User::new();
    let run = user.run("examples 2019/1 --auto").ok();
    run.shows("example.txt, part 1 = 7 (guessed from the page)\n    3\n    4\n");
    user.mock.solve_in_browser(1);
    let run = user.run("examples 2019/1 --auto --refresh").ok().shows("Already there");
    assert!(run.out.ends_with("part 2 = 12 (guessed from the page)\n"), "{run:?}");
    let record = "part1 = \"7\"\nguessed = [\"part1\", \"part2\"]\npart2 = \"12\"\n";
    assert_eq!(user.read(&file("example.toml")), record);
    assert!(!user.has(&file("example2.txt")));
}

#[test]
fn part_2s_guess_shows_an_example_of_its_own() {
    let user = User::new();
    let own = "<p>For example:</p><pre><code>2\n6\n</code></pre><p>Multiply";
    user.mock.next("/day/1", Reply::new(200, &pages::puzzle(Some(1)).replace("<p>Multiply", own)));
    let run = user.run("examples 2019/1 --auto").ok();
    run.shows("example2.txt, part 2 = 12 (guessed from the page)\n    2\n    6\n");
}

#[test]
fn a_chosen_answer_is_no_guess() {
    let user = User::new();
    user.run("examples 2019/1 --auto").ok();
    user.run("examples 2019/1 --block 1 --part1 8").ok();
    assert_eq!(user.read(&file("example.toml")), "part1 = \"8\"\n");
}

#[test]
fn in_doubt_nothing_is_saved() {
    let user = User::new();
    user.mock.next("/day/1", Reply::new(200, &pages::puzzle(Some(0)).replace("For example", "So")));
    user.typing("1\n7\n", "examples 2019/1 --auto").ends(0, "known for sure").shows("Block 1");
    let advice = "type `c` in `watch`, or run `cargo xtask examples 2019/1`";
    user.run("fetch 2019/1 --example").ends(0, "known for sure").ends(0, advice);
    user.write(&file("example.toml"), "no-example = true");
    user.run("examples 2019/1 --auto --refresh").ends(0, "says that there is none");
    assert!(!user.has(&file("example.txt")) && !user.has(&file("example2.txt")));
    user.run("examples 2019/1 --block 1").ok().shows("example2.txt");
    assert_eq!(user.read(&file("example.toml")), "no-example = true");
}

#[test]
fn a_table_with_the_same_text_is_filled_and_any_other_is_left() {
    let added = "part1 = \"7\"\nguessed = [\"part1\"]\n";
    let same = "[[case]]\ntext = '9'\n[[case]]\ntext = \"3 \\n4\"\n";
    for (before, more, name) in [
        (same.to_owned(), added, "example.toml#2"),
        (
            format!("{same}part2 = 1\nsettings.n = 2\n[[case]]\ntext = \"3\\n4\"\n"),
            added,
            "example.toml#3",
        ),
        ("[[case]]\ntext = '9'\npart1 = 9\n".to_owned(), "", "example2.txt"),
    ] {
        let user = User::new();
        user.write(&file("example.toml"), &before);
        user.run("examples 2019/1 --auto").ok().shows(name);
        assert_eq!(user.read(&file("example.toml")), before + more);
        assert!(!user.has(&file("example.txt")));
    }
}

#[test]
fn fetch_guesses_part_1_and_a_right_answer_part_2() {
    let user = User::new();
    user.run("fetch 2019/1 --example").ok().shows("part 1 = 7");
    user.run("submit 2019/1 -y --answer 7").ends(1, "guessed from the puzzle's page");
    user.run("submit 2019/1 -y --answer 42").ok().shows("example.txt, part 2 = 12");
    assert_eq!(user.read(&file("example.txt")), "3\n4\n");
}

#[test]
fn a_guess_that_fails_in_passing_is_a_note() {
    let user = User::new();
    user.write(&file("example.txt"), "3\n4\n");
    user.write(&file("example.toml"), "part1 = 8");
    user.run("fetch 2019/1 --example").ends(0, "already records 8");
    user.write(&file("example.toml"), "part1 =");
    user.run("fetch 2019/1 --example").ends(0, "an example was not saved");
    user.write(&file("example.toml"), "part1 = 8");
    user.mock.next("/day/1", Reply::new(503, ""));
    user.run("submit 2019/1 -y --answer 42").ends(0, "an example was not saved");
    assert_eq!(user.read(&file("example.toml")), "part1 = 8");
}

#[test]
fn a_setting_mends_the_guess_however_it_is_given() {
    for (flags, answer) in [
        ("", "7"),
        ("--name example", "7"),
        ("--auto", "7"),
        ("--block 1", "7"),
        ("--block 1 --part1 8", "8"),
    ] {
        let user = User::new();
        user.run("examples 2019/1 --auto").ok();
        user.run(&format!("examples 2019/1 --set steps=6 {flags}")).ok();
        let record = user.read(&file("example.toml"));
        assert!(record.starts_with(&format!("part1 = \"{answer}\"\n")), "{flags}: {record}");
        assert!(record.ends_with("[settings]\nsteps = \"6\"\n"), "{flags}: {record}");
        assert!(!user.has(&file("example2.txt")), "{flags}");
    }
}

#[test]
fn mending_a_guess_changes_no_other_answer() {
    let user = User::new();
    user.mock.solve_in_browser(1);
    user.write(&file("example.txt"), "3\n4\n");
    user.write(&file("example.toml"), "part1 = 7\n# mine\npart2 = 12\nguessed = ['part2']\n");
    user.run("examples 2019/1 --auto --set n=2").ok().shows("example2.txt");
    assert_eq!(user.read(&file("example.toml")), "part1 = 7\n# mine\n# part2 = 12\n");
    let moved = "part2 = \"12\"\nguessed = [\"part2\"]\n\n[settings]\nn = \"2\"\n";
    assert_eq!(user.read(&file("example2.toml")), moved);

    let tables = "[[case]]\npart1 = 1\n[[case]]\npart1 = 7\nguessed = ['part1']\n";
    user.write(&file("example.toml"), tables);
    user.run("examples 2019/1 --set n=3 --name example").ok().shows("example.toml#2");
    assert_eq!(user.read(&file("example.toml")), format!("{tables}settings = {{ n = \"3\" }}\n"));
    assert_eq!(user.read(&file("example2.toml")), moved);
    user.run("examples 2019/1 --set n=4").ok().shows("example.toml#2").shows("example2.txt");
}

#[test]
fn mending_a_guess_changes_no_case_that_inherits_its_settings() {
    let user = User::new();
    user.write(&file("example.txt"), "3\n4\n");
    let mine = "[[case]]\ntext = '5'\npart1 = 5\n";
    user.write(&file("example.toml"), format!("part1 = 7\nguessed = ['part1']\n{mine}"));
    user.run("examples 2019/1 --set n=2").ok().shows("example2.txt");
    assert_eq!(user.read(&file("example.toml")), format!("# part1 = 7\n{mine}"));
}

#[cfg(unix)]
#[test]
fn both_typed_answers_go_to_a_placeholder_that_has_settings() {
    let user = User::new();
    user.write(&file("example.toml"), "settings = { n = 2 }\n");
    user.mock.next("/day/1", Reply::new(200, &pages::puzzle(Some(2))));
    converse(&user, "", &[("block?", "1"), ("part 1?", "7"), ("part 2?", "9"), ("block?", "")]);
    let record = "settings = { n = 2 }\npart1 = \"7\"\npart2 = \"9\"\n";
    assert_eq!(user.read(&file("example.toml")), record);
}

#[test]
fn a_known_answer_replaces_an_older_guess_and_each_conflict_is_named() {
    let user = reader_of_lists();
    for (name, text) in [("example", "12"), ("example2", "14")] {
        user.write(&file(&format!("{name}.txt")), text);
        user.write(&file(&format!("{name}.toml")), "part1 = 9\n");
    }
    user.run("examples 2019/1 --auto")
        .ends(1, "example.txt already")
        .ends(1, "example2.txt already");
    user.write(&file("example.toml"), "part1 = 9\nguessed = ['part1']\n");
    user.run("examples 2019/1 --auto").ends(1, "the guess 9 in").shows("example.txt, part 1 = 2");
    let record = "# part1 = 9\npart1 = \"2\"\nguessed = [\"part1\"]\n";
    assert!(user.read(&file("example.toml")).starts_with(record));
}

#[test]
fn a_case_with_settings_and_no_answer_takes_one() {
    let user = User::new();
    user.write(&file("example.txt"), "3\n4\n");
    user.write(&file("example.toml"), "settings = { n = 2 }\n");
    user.run("examples 2019/1 --block 1 --part1 8").ok().shows("example.txt");
}
