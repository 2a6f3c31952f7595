//! Moving, copying and deleting the levels of a pack file.

use grid_core::Settings;
use grid_core::format::{Pack, reorder_levels, rewrite_pack};

const PACK: &str = "\
# Mine
name = 'Caves'

# About one
[[level]] # One
map = '''
HPE
###'''
# After one

[legend]
H = 'wall'

# Part two

[[level]]
map = 'P?E'
[level.maze]
fog = true # Dark
";

#[test]
fn a_level_takes_its_comments_along_and_the_legend_stays_the_packs() {
    let first = "# About one\n[[level]] # One\nmap = '''\nHPE\n###'''\n# After one\n";
    let second = "# Part two\n\n[[level]]\nmap = 'P?E'\n[level.maze]\nfog = true # Dark\n";
    let top = "# Mine\nname = 'Caves'\n\n[legend]\nH = 'wall'\n";
    for (order, levels) in
        [(&[1, 0][..], vec![second, first]), (&[0, 0], vec![first, first]), (&[1], vec![second])]
    {
        assert_eq!(
            reorder_levels(PACK, order, grid_core::Schema::NONE).unwrap(),
            [vec![top], levels].concat().join("\n")
        );
    }
    assert!(
        reorder_levels(PACK, &[], grid_core::Schema::NONE).is_err()
            && reorder_levels(PACK, &[2], grid_core::Schema::NONE).is_err()
    );
    let windows = reorder_levels(&PACK.replace('\n', "\r\n"), &[1, 0], grid_core::Schema::NONE).unwrap();
    assert_eq!(
        windows,
        reorder_levels(PACK, &[1, 0], grid_core::Schema::NONE).unwrap().replace('\n', "\r\n")
    );
}

#[test]
fn levels_in_braces_move_too() {
    let file = "level = [\n  # Short\n  { map = 'PE' },\n  { map = 'P E' },\n]\n";
    assert_eq!(
        reorder_levels(file, &[1, 0], grid_core::Schema::NONE).unwrap(),
        "level = [\n  { map = 'P E' },\n  # Short\n  { map = 'PE' },\n]\n"
    );
}

#[test]
fn a_lone_maze_becomes_a_level_with_all_that_it_had() {
    let lone = "# Mine\nformat = 1\nname = 'Hall' # Short\nmap = 'HP E'\n\n[maze]\nfog = true\n\n[legend]\nH = 'wall'\n# End\n";
    let file = rewrite_pack(lone, &Settings::new().with("name", "Halls").unwrap()).unwrap();
    let pack = Pack::read(file.as_bytes()).unwrap();
    assert_eq!((pack.is_one_maze(), pack.name()), (false, Some("Halls")));
    assert_eq!(pack.levels()[0].document().unwrap().maze(), crate::open(lone).maze());
    assert!(
        ["# Mine", "# Short", "# End"].iter().all(|comment| file.matches(comment).count() == 1),
        "{file}"
    );
    assert!(
        reorder_levels("####\n#PE#\n####", &[0], grid_core::Schema::NONE).is_err(),
        "an import is not rewritten"
    );
}
