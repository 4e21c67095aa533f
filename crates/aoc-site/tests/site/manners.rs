use crate::mock::{EXPIRED, Mock, Reply, TOKEN};
use crate::pages;
use crate::user::{HISTORY, INPUT, PAGE, User};

#[test]
fn the_user_agent_names_the_tool_and_the_contact() {
    let mut user = User::new();
    user.set("AOC_CONTACT", "elf@example.org").run("read 2019/1").ok();
    let expected = format!("aoc-site/{} (elf@example.org)", env!("CARGO_PKG_VERSION"));
    assert_eq!(user.mock.take()[0].headers["user-agent"], expected);
    user.set("AOC_CONTACT", "a\r\nb: c").run("fetch 2019/1").ends(2, "AOC_CONTACT");
}

#[test]
fn without_a_contact_the_workspaces_repository_is_named() {
    let user = User::new();
    assert!(!user.run("read 2019/1").ok().err.contains("repository"));
    user.typing(crate::mock::TOKEN, "login").ends(0, "set `repository`");
    let repository = "[workspace.package]\nrepository = 'https://me:secret@git.example/aoc'";
    user.write("work/Cargo.toml", user.read("work/Cargo.toml") + repository);
    user.mock.take();
    assert!(!user.typing(crate::mock::TOKEN, "login").ok().err.contains("repository"));
    assert!(user.mock.take()[0].headers["user-agent"].ends_with(" (https://git.example/aoc)"));
}

#[test]
fn the_tools_repository_is_named_where_it_is_public() {
    for (keys, named) in [
        ("dependencies.aoc-site.git = 'https://git.example/tools'", " (https://git.example/tools)"),
        ("dependencies.aoc-site.git = 'file:///home/me/tools'", ""),
        ("dependencies.aoc-site.git = 'ssh://me@git.example/tools'", ""),
        (
            "dependencies.aoc-site.git = 'https://git.example/tools'\n\
             package.repository = 'https://git.example/mine'",
            " (https://git.example/tools; https://git.example/mine)",
        ),
        ("package.repository = 'https://git.example/a@b/c'", " (https://git.example/a@b/c)"),
    ] {
        let user = User::new();
        user.write("work/Cargo.toml", user.read("work/Cargo.toml") + keys);
        assert_eq!(
            user.typing(crate::mock::TOKEN, "login").ok().err.contains("AOC_CONTACT"),
            named.is_empty()
        );
        let expected = format!("aoc-site/{}{named}", env!("CARGO_PKG_VERSION"));
        assert_eq!(user.mock.take()[0].headers["user-agent"], expected);
    }
}

#[test]
fn the_origin_is_named_where_the_workspace_is_a_clone_of_the_tools() {
    let user = User::new();
    for line in ["init --quiet", "remote add origin https://me:secret@git.example/tools"] {
        assert!(user.command("git", line).output().unwrap().status.success());
    }
    let agent = || {
        user.run("read 2019/1 --refresh").ok();
        user.mock.take()[0].headers["user-agent"].clone()
    };
    assert!(!agent().contains('('));
    user.write("work/crates/aoc-site/README", "");
    assert!(agent().ends_with(" (https://git.example/tools)"));
}

#[test]
fn the_throttle_holds_across_runs() {
    let mut user = User::new();
    user.set("AOC_MOCK_THROTTLE_MS", "700");
    let [first, second] = [(); 2].map(|()| {
        user.run("read 2019/1 --refresh").ok();
        user.read("home/site/127.0.0.1/throttle").trim().parse::<u64>().unwrap()
    });
    assert!(second >= first + 700, "{first}, then {second}");
}

#[test]
fn every_form_of_a_refused_token_is_explained() {
    let user = User::new();
    user.typing(TOKEN, "login").ok();
    for reply in [
        Reply::redirect(302, "/"),
        Reply::new(400, pages::LOG_IN),
        Reply::new(400, ""),
        Reply::new(200, &pages::puzzle(None)),
        Reply::new(500, &format!("bad cookie: {TOKEN}")),
    ] {
        for (path, line) in [
            ("/settings", "login"),
            ("/input", "fetch 2019/1"),
            ("/day/1", "read 2019/1"),
            ("/answer", "submit 2019/1 -y --answer 42"),
        ] {
            user.mock.next(path, reply.clone());
            // `read` shows part 1 where the reply holds it.
            let holds_page = matches!(&reply, Reply::Raw(text) if text.contains("Tinsel"));
            let code = if holds_page && line.starts_with("read") { 0 } else { 1 };
            user.typing(TOKEN, line).ends(code, "has expired").ends(code, "cargo xtask login");
        }
    }
    assert!(!user.has(INPUT) && !user.has(PAGE) && !user.read(HISTORY).contains(TOKEN));
    assert_eq!(user.verdicts(), ["refused", "refused", "refused", "refused", "unrecognised"]);
}

#[test]
fn the_source_of_an_expired_token_is_named() {
    let mut user = User::new();
    user.set("AOC_SESSION", EXPIRED).run("fetch 2019/1").ends(1, "the token in AOC_SESSION");
}

#[test]
fn no_redirect_is_followed() {
    let (user, elsewhere) = (User::new(), Mock::start());
    for status in [301, 302, 307] {
        user.mock.next("/input", Reply::redirect(status, &elsewhere.url));
        user.run("fetch 2019/1").ends(1, "redirect");
        user.mock.next("/answer", Reply::redirect(status, &elsewhere.url));
        user.run("submit 2019/1 -y --answer 42").ends(1, "");
    }
    assert_eq!(user.mock.posts().len(), 3);
    elsewhere.saw(&[]);
}

#[test]
fn a_proxy_is_used_for_https_alone_and_never_sees_the_token() {
    let (mut user, proxy) = (User::new(), Mock::start());
    user.set("HTTP_PROXY", &proxy.url).set("HTTPS_PROXY", &proxy.url).run("read 2019/1").ok();
    proxy.saw(&[]);

    let https = user.mock.url.replace("http:", "https:");
    proxy.next("", Reply::new(403, ""));
    user.set("AOC_BASE_URL", &https).run("fetch 2019/1").ends(1, "cannot reach");
    let seen = proxy.take();
    assert_eq!(seen[0].line, https.replace("https://", "CONNECT "));
    assert!(!format!("{seen:?}").contains(TOKEN));

    user.set("NO_PROXY", "example.test, 127.0.0.1").run("fetch 2019/1").ends(1, "cannot reach");
    proxy.saw(&[]);

    user.set("NO_PROXY", "").set("HTTP_PROXY", "").set("HTTPS_PROXY", "not a url");
    user.run("fetch 2019/1").ends(2, "HTTPS_PROXY");
}
