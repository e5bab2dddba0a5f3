fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let mut output = Output::default();
    let result = answer_all::<Solver>(&input, &mut output);
    print!("{}", output.0);
    result.map_err(|part| format!("{part} is not as the statement says").into())
}
