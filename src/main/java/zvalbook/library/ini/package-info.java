/** The reader of ini files: parse_ini_string() and parse_ini_file(). */
package zvalbook.library.ini;
