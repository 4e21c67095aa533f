//! The command line, and where the user's input is looked for.

use serde_json::json;

use crate::server::{Server, command, save};

#[test]
fn the_address_names_the_game() {
    for (day, game) in [("21", "21"), ("day22", "22"), ("2020/22", "22")] {
        let server = Server::with(|command, _| _ = command.args([day, "--no-open"]));
        assert_eq!(server.address, format!("http://127.0.0.1:{}/#/{game}", server.port));
    }
}

#[test]
fn wrong_usage_ends_with_code_2() {
    for arguments in [&["23"][..], &["2021/22"], &["crab"], &["--port", "65536"]] {
        let output = command(arguments).arg("--no-open").output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn help_names_the_command_as_it_was_typed() {
    let help = command(&["--help"]).env("AOC_WORKSPACE", ".").output().unwrap().stdout;
    assert!(String::from_utf8(help).unwrap().contains("Usage: cargo xtask play"));
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    let output = command(&["--no-open", "--port", &server.port.to_string()]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty());
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(&format!("port {} is already in use", server.port)), "{message}");
}

#[cfg(unix)]
#[test]
fn the_browser_is_given_the_address() {
    let server = Server::with(|command, folder| {
        save(folder, "browser.sh", "#!/bin/sh\necho \"$1\" > partial && mv partial opened\n");
        let browser = folder.join("browser");
        // Another process makes the copy: a file that this one has open to write cannot be run.
        let mut install = std::process::Command::new("install");
        assert!(install.arg(folder.join("browser.sh")).arg(&browser).status().unwrap().success());
        command.arg("22").env("BROWSER", browser);
    });
    let opened = server.folder.path().join("opened");
    crate::server::wait_until("the browser starts", || opened.exists());
    assert_eq!(std::fs::read_to_string(opened).unwrap().trim(), server.address);
}

#[test]
fn inputs_are_found_upward_from_the_current_folder() {
    let server = Server::with(|command, folder| {
        save(folder, "inputs/2021/21/input.txt", "\u{feff}3\r\n9\r\n");
        command.arg("--no-open").current_dir(folder.join("inputs/2021"));
    });
    assert_eq!(server.call("dirac-dice/starts", json!({})).json(), json!({"starts": [3, 9]}));
}

#[test]
fn outside_a_checkout_only_the_own_input_is_missing() {
    let server = Server::with(|command, _| _ = command.arg("--no-open"));
    server.call("dirac-dice/starts", json!({})).check_refusal(422, "paste");
    assert_eq!(server.get("/").status, 200);
    let query = json!({"deal": {"source": "example"}, "variant": "plain"});
    assert_eq!(server.call("crab-combat/position", query).json()["rounds"], 29);
}
