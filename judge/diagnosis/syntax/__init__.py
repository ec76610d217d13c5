"""Reading a submission, in terms that hold for all seven languages. Nothing here runs it."""
