use crate::user::User;

fn file(name: &str) -> String {
    format!("work/inputs/2019/01/{name}")
}

#[test]
fn candidates_are_listed_and_nothing_is_chosen_for_the_user() {
    let user = User::new();
    let run = user.run("examples 2019/1").ends(0, "nothing was saved");
    run.shows("Block 2 (in part 1, 1 line)\n     <==>").shows("@1  4\n    @2  7");
    user.typing("1\n", "examples 2019/1").ends(0, "nothing was saved");
    user.typing("1\n7\n", "examples 2019/1 --list").ok();
    assert!(!user.has(&file("example.txt")));
}

#[test]
fn prompts_fill_the_placeholder() {
    let user = User::new();
    user.write(&file("example.txt"), "");
    user.write(&file("example.toml"), "# part1 = 1\n");
    user.typing("9\n1\n@2\n", "examples 2019/1 --set steps=6").ends(0, "no block 9");
    assert_eq!(user.read(&file("example.txt")), "3\n4\n");
    let record = user.read(&file("example.toml"));
    assert_eq!(record, "# part1 = 1\npart1 = \"7\"\n\n[settings]\nsteps = \"6\"\n");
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
    for flags in ["0", "3", "1 --part1 @3", "1 --part2 @1", "1 --name ../x", "1 --name Input2"] {
        user.run(&format!("examples 2019/1 --block {flags}")).ends(2, "error");
    }
    assert_eq!(user.path(&file("")).read_dir().unwrap().count(), 1);
}
