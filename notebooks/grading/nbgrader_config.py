"""A course for nbgrader. zvalbook needs no setting here: docs/grading.md has the recipe."""

c = get_config()  # noqa: F821 (traitlets defines it for a configuration file)
c.CourseDirectory.course_id = "php-memory"
