/** The file beside the viewer that holds Python. The page loads it to judge a Python solution. */
export const PYTHON_FILE = "gridgames_python.html";
