"""Jupyter's own test suite for kernels."""

import jupyter_kernel_test


class ConformanceTest(jupyter_kernel_test.KernelTests):
    kernel_name = "zvalbook"
    language_name = "php"
    file_extension = ".php"

    code_hello_world = "echo 'hello, world';"
    code_stderr = "echo $undefined;"
    # The suite wants an error to be a cell's only output, but a failed cell gets its table too.
    code_generate_error = "%memory off\nthrow new Exception('no');"
    code_display_data = [{"code": "%memory on\n$a = 1;", "mime": mime} for mime in ("text/html", "text/plain")]
    code_execute_result = [{"code": "6 * 7", "result": "int(42)"}, {"code": "strrev('ba')", "result": 'string(2) "ab"'}]
    code_inspect_sample = "str_repeat"
    code_history_pattern = "6 ? 7"
    supported_history_operations = ("tail", "range", "search")
    completion_samples = [{"text": "str_repe", "matches": {"str_repeat"}}]
    complete_code_samples = ["$a = 1;", "1 + 1", "function f() {\n}", "%help"]
    incomplete_code_samples = ["function f() {", "$a = [1,", "echo 'open", "$a = <<<TEXT\nline"]
    invalid_code_samples = ["$a = ;", "1 + )"]
